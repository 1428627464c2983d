% clingo encodings/tictactoe/tictactoe.lp noughts-and-crosses.lp

size(3).
to_move(x).
