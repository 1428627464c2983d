% What the search asks about a position: its moves, their pruning, and its features.
% Needs kernel.lp or any_level.lp.

#include "../sokoban/moves.lp".
#include "../sokoban/deadlocks/frozen.lp".
#include "../sokoban/deadlocks/forced.lp".
#include "../sokoban/deadlocks/walled_off.lp".
#include "../sokoban/packing.lp".

#external probe(now,it,S) : inside(S).
#external partial(now).
#external zone(now,S) : square(S).
#external backward(now).
#external placed(now,S) : square(S).
#external wanted(now,S) : square(S).
#external next(now,S) : square(S).
#external trail(now,S) : square(S).

% A push in direction D may just have brought the box to T: a pull takes it back. It mirrors the
% push of moves.lp as we ship it, and is not used with any other.
pull(P,D,T) :- lane(D,F,B,T), reach(P,B), box_on(P,T), vacant(P,F).

% cuts(P,S): a box on S might cut the player's area in two, as he cannot get round its corners.
rounds(P,E,S) :- clockwise(D,E), step(D,F,S), step(E,K,F), step(D,K,G), step(E,G,S),
                 vacant(P,F), vacant(P,K), vacant(P,G).
opens(P,D,S)  :- step(D,F,S), vacant(P,F), not rounds(P,D,S).
cuts(P,S)     :- opens(P,D,S), opens(P,E,S), D < E.

% A corral is searched with its own boxes alone, each of which vanishes as it leaves the zone.
% That only helps the player, so the corral is dead if every position of that search is sealed.
shut(P)     :- zone(P,S), unreached(P,S).
off_goal(P) :- box_on(P,B), not target(B).
sealed(P)   :- shut(P), off_goal(P).

% A box in a passage keeps rooms apart.
in_door(P,S) :- box_on(P,S), splits(S), not aim(P,S).

% shaded(P,S): the boxes of P stand between S and all the squares to fill.
unshaded(P,S) :- aim(P,S), vacant(P,S).
unshaded(P,B) :- lane(_,F,B,T), vacant(P,F), vacant(P,B), unshaded(P,T), not backward(P).
unshaded(P,T) :- lane(_,F,B,T), vacant(P,F), vacant(P,T), unshaded(P,B), backward(P).
shaded(P,S)   :- vacant(P,S), not unshaded(P,S).
