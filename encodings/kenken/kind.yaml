about: A Latin square whose cages make their targets by arithmetic
keys:
  cages: grid of cage(text)
  targets: list of target(text, number, text) or target(text, number)
  grid: optional grid of given(number)
answer: grid of cell(number)
shown: [cell/3]
clues: [given/3, target/3, target/2]
