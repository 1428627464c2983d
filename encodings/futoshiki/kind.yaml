about: A Latin square whose numbers obey the signs between its cells
keys:
  size: optional size(number)
  grid: optional grid of given(number)
  signs: list of sign(number, number, text, number, number)
between: {grid: signs}
answer: grid of cell(number)
shown: [cell/3]
clues: [given/3, sign/5]
