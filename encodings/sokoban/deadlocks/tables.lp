% The deadlocks that a planner gains from: those that the grounder can list in advance. Dead
% squares are already left out of lane/4; pairs and blocks are the small frozen groups.
% Redundant: no solution is lost or gained. The recursive rules cost the solver more than they save.

#include "../../sokoban/deadlocks/dead_squares.lp".
#include "../../sokoban/deadlocks/pairs.lp".
#include "../../sokoban/deadlocks/blocks.lp".
#include "../../sokoban/pruning/useless.lp".

:- box_on(_,S), dead_square(S).
:- box_on(P,A), box_on(P,B), dead_pair(A,B).
:- deadlock(_,block,_).
