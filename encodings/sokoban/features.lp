% What a long search asks besides kernel.lp: more pruning, and the features of a position.

#include "../sokoban/kernel.lp".
#include "../sokoban/deadlocks/forced.lp".
#include "../sokoban/deadlocks/walled_off.lp".
#include "../sokoban/pruning/better.lp".
#include "../sokoban/packing.lp".

#external probe(now,it,S) : inside(S).
#external partial(now).
#external placed(now,S) : square(S).
#external wanted(now,S) : square(S).
#external next(now,S) : square(S).
#external trail(now,S) : square(S).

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
shaded(P,S)   :- holds(S), vacant(P,S), not unshaded(P,S).
