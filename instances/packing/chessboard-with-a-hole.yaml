kind: packing
source: Dana Scott's pentomino problem of 1958, which has 65 solutions up to symmetry
board: |
  ########
  ########
  ########
  ###..###
  ###..###
  ########
  ########
  ########
pieces: pentominoes
expect: {status: solved}
