% clingo encodings/connect4/connect4.lp empty-grid.lp -c depth=7

size(6,7).
sides(red,yellow).
to_move(red).
