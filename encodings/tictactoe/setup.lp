% The board and the sides, for facts that leave them out.

size(3).
sides(x,o).
