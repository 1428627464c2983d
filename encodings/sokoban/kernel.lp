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

% The graph in which the distances of a lone box are measured: with the player on side D of B,
% one push takes it to T and leaves him on side E.
carry(D,B,E,T) :- around(D,E,B), lane(E,_,B,T).
