kind: nonogram
source: random cells, 60% of them black
rows:
  - 2 7
  - 3 2 2
  - 1 4 2
  - 5 3
  - 2 3 1
  - 2 3 1
  - 1 3 1
  - 1 2 2
  - 3 3 2
  - 1 3 1
columns:
  - 2 1 3
  - 7 1
  - 1 1 1 1
  - 1 2 1
  - 7 2
  - 10
  - 1 1 2 3
  - 1 1
  - 4 3
  - 6 3
