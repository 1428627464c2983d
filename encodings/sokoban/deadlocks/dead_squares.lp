% Dead squares: what one box can do when it has the level to itself. A static table.
%
%   #######      No push brings a box on x to the goal. A box on y can be saved from its
%   #x y .#      left, but is lost if the player is on its right: he cannot get round it.
%   #######
%
% Sound, since other boxes are only ever in the way. Keeps every solution.

#include "../../sokoban/sides.lp".

% saved(X): from spot X the player can bring the box to a goal.
saved(X) :- spot(_,B,X), target(B).
saved(X) :- saved(Y), spot(D,T,Y), step(D,B,T), spot(D,B,X).

alive(B)       :- spot(_,B,X), saved(X).
dead_square(S) :- square(S), not target(S), not alive(S).

% carry(D,X,Y): some box can get to spot X, and is not lost when pushed in direction D to spot Y.
carried(X)   :- spot(_,B,X), start_box(B).
carried(Y)   :- carry(_,_,Y).
carry(D,X,Y) :- carried(X), spot(D,B,X), step(D,B,T), spot(D,T,Y), saved(Y).

% Any other push is left out of the lanes of moves.lp.
useful(D,B) :- carry(D,X,_), spot(D,B,X).
futile(D,B) :- step(D,B,_), side(D,B), not useful(D,B).

% holds(S): a box may lie on S during a solution.
holds(S) :- start_box(S).
holds(T) :- lane(_,_,_,T).
