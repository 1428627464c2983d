% For speed: the deadlocks that the grounder can list in advance. Dead squares are already left out
% of lane/4; pairs and blocks are the small frozen groups. No solution is lost or gained.
% The recursive rules of deadlocks/ cost the solver more than they save.

#include "../../sokoban/deadlocks/dead_squares.lp".
#include "../../sokoban/deadlocks/pairs.lp".
#include "../../sokoban/deadlocks/blocks.lp".

% A spare box is lost nowhere.
saved(X) :- spot(_,_,X), spare_box(_,_).

:- position(P), box_on(P,S), not spare_box(_,_), dead_square(S).
:- position(P), box_on(P,A), box_on(P,B), dead_pair(A,B), not has_spares.

% There are as many boxes as goals, so none is left over.
:- box_on(horizon,S), not target(S), not has_spares.
