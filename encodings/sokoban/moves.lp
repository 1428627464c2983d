% What a push is: the one statement of it, for the planner, the searches and `explain`.

#include "../sokoban/walks.lp".

#defined futile/2.  % futile(D,B): no solution makes this push; see deadlocks/dead_squares.lp

% lane(D,F,B,T): a player on F could push a box from B to T.
lane(D,F,B,T) :- step(D,F,B), step(D,B,T), not futile(D,B).

% In position P, the box on B can be pushed in direction D.
push(P,D,B) :- lane(D,F,B,T), reach(P,F), box_on(P,B), vacant(P,T).
