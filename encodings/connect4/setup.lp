% The board and the sides, for facts that leave them out.

sides(red,yellow).
board(6,7) :- not size(_), not size(_,_).
