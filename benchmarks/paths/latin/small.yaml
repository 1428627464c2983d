kind: latin
name: latin-9-unique-seed11-1
expect: {count: 1}
order: 9
grid: |
  . . 1 . . 2 3 . .
  . 7 . . . . 6 8 .
  . . . . 3 7 8 . 5
  4 . . . . 8 7 . .
  . . 5 6 4 . . . .
  6 . . 4 1 . . . 2
  2 5 6 7 . . 1 . .
  . 9 . . 5 . . . .
  8 3 . 9 2 . . 7 .
