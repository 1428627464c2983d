kind: sudoku
source: Made for this project
grid: |
  . . . . 5 .
  . 6 4 . . .
  . . 6 2 . .
  . . . . . .
  6 . . . . .
  . 1 . . . .
regions: |
  a a a b b b
  a a c b b b
  a c c c c d
  e e c d d d
  e e f f d d
  e e f f f f
expect: {count: 1}
