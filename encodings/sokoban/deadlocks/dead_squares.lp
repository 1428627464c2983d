% Dead squares: what one box can do when it has the level to itself. A static table.
%
%   #######      No push brings a box on x to the goal. A box on y can be saved from its
%   #x y .#      left, but is lost if the player is on its right: he cannot get round it.
%   #######
%
% Sound, since other boxes are only ever in the way. Keeps every solution.

#include "../sides.lp".

% saved(D,B): from side D, the player can bring a box on B to a goal.
saved(D,B) :- side(D,B), target(B).
saved(D,B) :- around(D,E,B), step(E,B,T), saved(E,T).

dead_square(S) :- square(S), not target(S), not saved(_,S).

% lane(D,F,B,T): some box can get to B, and is not lost when pushed from there to T.
carried(D,B)  :- side(D,B), start_box(B).
carried(D,T)  :- lane(D,_,_,T).
lane(E,F,B,T) :- carried(D,B), around(D,E,B), line(E,F,B,T), saved(E,T).

% holds(S): a box may lie on S during a solution.
holds(S) :- start_box(S).
holds(T) :- lane(_,_,_,T).
