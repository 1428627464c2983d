kind: reversi
