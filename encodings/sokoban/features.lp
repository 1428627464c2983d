% What the search asks about a position: its moves, their pruning, and its features.
% Needs kernel.lp or any_level.lp.

#include "../sokoban/moves.lp".
#include "../sokoban/deadlocks/frozen.lp".
#include "../sokoban/deadlocks/forced.lp".
#include "../sokoban/deadlocks/walled_off.lp".
#include "../sokoban/packing.lp".

#external probe(now,it,S) : inside(S).
#external partial(now).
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

% A box in a passage keeps rooms apart.
in_door(P,S) :- box_on(P,S), splits(S), not target(S).

% shaded(P,S): the boxes of P stand between S and all the goals.
unshaded(P,S) :- target(S), vacant(P,S).
unshaded(P,B) :- lane(_,F,B,T), vacant(P,F), vacant(P,B), unshaded(P,T).
shaded(P,S)   :- vacant(P,S), not unshaded(P,S).
