% For speed: one layout of each class. This takes solutions away, so rules of your own need
% -c symmetry=off.
%
% What the symmetries of the board do to a layout, in the terms of common/symmetry.lp.

#include "../common/symmetry.lp".
#include "../tiles/motions.lp".

moves_every_tile.

% Cells are compared in the order of the search, so that symmetric branches end early.
variable(I,C) :- step(I,C).
value(C,O) :- put(C,O), compared(G,_,D), carries(G,D,C).
value(C,O) :- put(C,O), compared(_,_,C).
image(G,C,O,D,Image) :-
    compared(G,_,C), carries(G,C,D), fits(C,O), pointing(C,Way), becomes(G,Way,O,Image).

% A cell agrees with the image only if its tile has a twin, or a symmetry of its own.
ambiguous(T) :- class(T,Class), copies(Class,N), N > 1.
ambiguous(T) :- repeated(T,_).
ties(N) :- N = #count { T : ambiguous(T) }.

#show unchanged/1.
