about: Queens that do not attack each other
keys:
  size: size(number)
  placed: list of placed(number, number)
shown: [queen/2]
clues: [placed/2]
