% For speed: the deadlocks that the grounder can list in advance. Dead squares are already left out
% of lane/4; pairs and blocks are the small frozen groups. No solution is lost or gained.
% The recursive rules of deadlocks/ cost the solver more than they save.

#include "../../sokoban/deadlocks/dead_squares.lp".
#include "../../sokoban/deadlocks/pairs.lp".
#include "../../sokoban/deadlocks/blocks.lp".

:- position(P), box_on(P,S), dead_square(S).
:- position(P), box_on(P,A), box_on(P,B), dead_pair(A,B).

% There are as many boxes as goals, so none is left over.
:- box_on(horizon,S), not target(S).
