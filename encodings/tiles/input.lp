% The facts of a tile puzzle, and their defaults. For the board, see common/board.lp.

#include "../common/board.lp".
#include "../common/shapes.lp".

#defined wrap/0.    % a rectangular board is a torus
#defined turn/1.    % turn(none), turn(rotate), the default, or turn(flip)
#defined meet/1.    % meet(edges), the default, or meet(corners)
#defined tile/3.    % tile(T,S,L): tile T has label L at side or corner S, clockwise from 1
#defined back/3.    % back(T,S,L): likewise for the other face, if it has one of its own
#defined mirror/2.  % mirror(L,M): turning a tile over exchanges these labels
#defined match/1.   % match(equal): equal labels match
#defined match/2.   % match(L,M): these labels match, either way round
#defined half/3.    % half(L,Picture,H): label L is half H, 1 or 2, of the picture
#defined rim/1.     % rim(L): the label all round the outside
#defined pin/2.     % pin(T,C): tile T lies on cell C
#defined pin/4.     % pin(T,C,Turns,Flipped): and it lies just so
#defined label/2.   % label(L,"text"): what the user calls L

shape(square) :- not shape(triangle), not shape(hexagon).

side(S) :- polygon(up,S,_,_).
sides(N) :- side(N), not side(N+1).
tile(T) :- tile(T,_,_).
pin(T,C) :- pin(T,C,_,_).
