kind: reversi
source: problem 40 of FForum, the magazine of the French Othello Federation
board: |
  O--OOOOX
  -OOOOOOX
  OOXXOOOX
  OOXOOOXX
  OOOOOOXX
  ---OOOOX
  ----O--X
  --------
to_move: black
expect: {score: 38}
