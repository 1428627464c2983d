% The board alone, for those who draw it. It needs the file of the shape.

#include "../common/board.lp".

#defined wrap/0.

% Staggered cells repeat after two columns, and triangles after two rows. Else a torus has a seam.
odd(columns) :- wrap, board(_,K), K\2 = 1, not shape(square).
odd(rows)    :- wrap, board(R,_), R\2 = 1, shape(triangle).

#show site(C,Way,X,Y) : centre(C,X,Y), pointing(C,Way).
#show polygon/4.
#show squared_units(P,-B) : rotation(_,_,B,P,_).
#show odd/1.
