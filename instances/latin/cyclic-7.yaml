kind: latin
source: The addition table modulo 7
grid: |
  1 2 3 4 5 6 7
  2 3 4 5 6 7 1
  3 4 5 6 7 1 2
  4 5 6 7 1 2 3
  5 6 7 1 2 3 4
  6 7 1 2 3 4 5
  7 1 2 3 4 5 6
expect: {count: 1}
