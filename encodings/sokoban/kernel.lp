% What every search asks about a position, for the kernel: see docs/kernel.md.

#include "board.lp".
#include "moves.lp".
#include "deadlocks/dead_squares.lp".
#include "deadlocks/frozen.lp".
#include "pruning/useless.lp".

position(now).
#external box_on(now,S) : square(S).
#external man_on(now,S) : inside(S).

% The search treats useless squares as walls.
walkable(S) :- square(S), not useless(S).
