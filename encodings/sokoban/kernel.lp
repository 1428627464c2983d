% What every search asks about a position, for the kernel: see docs/kernel.md.

#include "../sokoban/played.lp".
#include "../sokoban/moves.lp".
#include "../sokoban/deadlocks/dead_squares.lp".
#include "../sokoban/deadlocks/frozen.lp".
#include "../sokoban/deadlocks/own.lp".
#include "../sokoban/pruning/useless.lp".

position(now).
#external box_on(now,S) : square(S).
#external man_on(now,S) : inside(S).

% A push in direction D may just have brought the box to T: a pull takes it back. It mirrors the
% push of moves.lp as we ship it, and is not used with any other.
pull(P,D,T) :- lane(D,F,B,T), reach(P,B), box_on(P,T), vacant(P,F).

% The search treats useless squares as walls.
walkable(S) :- square(S), not useless(S).
