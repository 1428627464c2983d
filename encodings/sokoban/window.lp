% The game that decides a filling of the census, for the kernel. The window lies on open floor
% without goals, the player starts outside it, and a box that is pushed out of it is gone.
% The filling is solvable if every box can go. Its walls are boxes that cannot be pushed.

#const rows = 3.
#const columns = 3.

#include "../sokoban/played.lp".
#include "../sokoban/moves.lp".

floor(1..rows+2,1..columns+2).
player(1,1).
window(R-1,C-1,S) :- square(R,C,S), 1 < R <= rows+1, 1 < C <= columns+1.
window(S)         :- window(_,_,S).
futile(D,B)       :- step(D,B,_), not window(B).

position(now).
#external box_on(now,S) : square(S).
#external wall_on(now,S) : square(S).
#external man_on(now,S) : square(S).

shifts(P,D,B) :- push(P,D,B), not wall_on(P,B).
