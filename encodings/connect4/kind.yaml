about: Four in a row, with discs that fall down the columns. Red moves first.
game:
  title: Connect Four
  rows: 6
  columns: 7
  resizable: true
  sides: [red, yellow]
  colours: ["#d9453d", "#f2c230"]
  moves_by_column: true
