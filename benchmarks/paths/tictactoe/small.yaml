kind: tictactoe
moves: a1 b2 c3 a2
