% Where the player can walk in a position P: a step of a plan, a position to explain, or `now` in
% the kernel.

#include "../sokoban/board.lp".

#defined position/1.  % position(P)
#defined box_on/2.    % box_on(P,S)
#defined man_on/2.    % man_on(P,S)

vacant(P,S) :- position(P), square(S), not box_on(P,S).

reach(P,S) :- man_on(P,S).
reach(P,T) :- reach(P,S), step(_,S,T), vacant(P,T).
