% Dead squares: what one box can do when it has the level to itself. A static table.
%
%   #######      No push brings a box on x to the goal. A box on y can be saved from its
%   #x y .#      left, but is lost if the player is on its right: he cannot get round it.
%   #######
%
% Sound, since other boxes are only ever in the way. Keeps every solution.
% "Side D" of a box is the square from which the player would push it in direction D.

side(D,B) :- step(D,_,B).

% The sides of B that are joined round its corners form an arc. Only where there are several
% arcs do we need to see whether a longer walk joins them.
corner(E,B) :- clockwise(D,E), step(D,F,B), step(E,K,F), step(D,K,G), step(E,G,B).
arc(D,B)    :- side(D,B), not corner(D,B).
splits(B)   :- arc(D,B), arc(E,B), D < E.
walk(B,D,F) :- splits(B), arc(D,B), step(D,F,B).
walk(B,D,T) :- walk(B,D,S), step(_,S,T), T != B.

% around(D,E,B): the player can get from side D to side E of a box on B.
touches(B,A,D) :- arc(A,B), step(D,F,B), walk(B,A,F).
around(D,E,B)  :- touches(B,A,D), touches(B,A,E).
around(D,E,B)  :- side(D,B), side(E,B), not splits(B).

% saved(D,B): from side D, the player can bring a box on B to a goal.
saved(D,B) :- side(D,B), target(B).
saved(D,B) :- around(D,E,B), step(E,B,T), saved(E,T).

dead_square(S) :- square(S), not target(S), not saved(_,S).

% wrong_side(B,M): B is not dead, but a box on it is lost while the player is on M.
wrong_side(B,M) :- saved(_,B), arc(D,B), not saved(D,B), walk(B,D,M).

% lane(D,F,B,T): some box can get to B, and is not lost when pushed from there to T.
carried(D,B)  :- side(D,B), start_box(B).
carried(D,T)  :- lane(D,_,_,T).
lane(E,F,B,T) :- carried(D,B), around(D,E,B), line(E,F,B,T), saved(E,T).

% holds(S): a box may lie on S during a solution.
holds(S) :- start_box(S).
holds(T) :- lane(_,_,_,T).
