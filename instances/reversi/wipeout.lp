% clingo encodings/reversi/reversi.lp wipeout.lp -c depth=9 --configuration=crafty

size(8).
to_move(black).
piece(black,4,5).
piece(black,5,4).
piece(white,4,4).
piece(white,5,5).
goal(wipeout).
