% What every search asks about a position, for the kernel: see docs/kernel.md.

#include "../sokoban/board.lp".
#include "../sokoban/moves.lp".
#include "../sokoban/deadlocks/dead_squares.lp".
#include "../sokoban/deadlocks/frozen.lp".
#include "../sokoban/pruning/useless.lp".

position(now).
#external box_on(now,S) : square(S).
#external man_on(now,S) : inside(S).

% The search treats useless squares as walls.
walkable(S) :- square(S), not useless(S).
