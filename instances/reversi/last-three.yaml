kind: reversi
source: written for this project; a search whose table forgets the side to move gets +20
board: |
  OOOOOOOX
  XOXXOOXX
  -XXXXXXX
  -XXOXXXX
  XXXOOXXX
  XOXOXOXX
  X-OXXXXX
  XXXXXXXX
to_move: white
expect: {score: -20}
