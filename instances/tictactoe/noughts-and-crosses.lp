% clingo encodings/tictactoe/tictactoe.lp noughts-and-crosses.lp -c depth=9

size(3).
sides(x,o).
to_move(x).
