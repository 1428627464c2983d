about: A nonogram, whose lines hold the listed runs of black cells, in order and apart
keys:
  rows: rows of row_run(number)
  columns: rows of column_run(number)
  black: list of given(number, number)
shown: [black/2]
clues: [rows/2, columns/2, given/2]
