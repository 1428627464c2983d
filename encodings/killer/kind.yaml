about: A sudoku whose cages hold different numbers with a given sum
keys:
  cages: grid of cage(text)
  sums: list of sum(text, number)
  grid: optional grid of given(number)
  boxes: optional box_size(number, number)
answer: grid of cell(number)
shown: [cell/3]
clues: [given/3, sum/2]
