% clingo encodings/reversi/reversi.lp opening.lp -c depth=6

size(8).
to_move(black).
piece(black,4,5).
piece(black,5,4).
piece(white,4,4).
piece(white,5,5).
