% One level's static tables, and a position in it, for the kernel: see docs/kernel.md.

#include "../sokoban/played.lp".
#include "../sokoban/moves.lp".
#include "../sokoban/deadlocks/dead_squares.lp".
#include "../sokoban/deadlocks/frozen.lp".
#include "../sokoban/deadlocks/own.lp".
#include "../sokoban/pruning/useless.lp".

position(now).
#external box_on(now,S) : square(S).
#external man_on(now,S) : inside(S).

% The search treats useless squares as walls.
walkable(S) :- square(S), not useless(S).
