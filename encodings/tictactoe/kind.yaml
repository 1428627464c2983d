about: Three in a row on a1 to c3. X moves first.
game:
  title: tic-tac-toe
  rows: 3
  columns: 3
  sides: [x, o]
