kind: tictactoe
