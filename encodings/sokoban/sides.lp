% The spots of a lone box: its square, together with the part of the level that the player is in.
% "Side D" of a box is the square from which he would push it in direction D. A static table.

side(D,B) :- step(D,_,B).

% The sides that are joined round the box's corners form an arc. splits(B): there are several.
corner(E,B) :- clockwise(D,E), step(D,F,B), step(E,K,F), step(D,K,G), step(E,G,B).
arc(D,B)    :- side(D,B), not corner(D,B).
splits(B)   :- arc(D,B), arc(E,B), D < E.

% To try a longer walk for every square would take quadratic time. But in the plane two sides are
% apart just if the box closes a ring of walls between them:
%
%   ####       The box touches the same island of walls above and below,
%   #  $       so its left side is cut off from its right.
%   ####
%
% compass(K,V): the eight neighbours, clockwise from the one above. Side D is neighbour K.
compass(0,-W; 1,1-W; 2,1; 3,1+W; 4,W; 5,W-1; 6,-1; 7,-1-W) :- width(W).
bearing(down,0; left,2; up,4; right,6).

% `not not` has the grounder look S+V up, where it would otherwise go through all the walls.
wall(S+V)     :- inside(S), compass(_,V), not inside(S+V).
joined(S,S+V) :- wall(S), compass(_,V), not not wall(S+V).

% The outer wall is island 0. Any other is named after each of its squares that has no earlier one
% next to it.
rim(S)      :- S = #min { T : wall(T) }.
rim(T)      :- rim(S), joined(S,T).
island(0,S) :- rim(S).
island(S,S) :- wall(S), not rim(S), S < T : joined(S,T).
island(I,T) :- island(I,S), I > 0, joined(S,T).

ring(B,K,B+V)  :- splits(B), compass(K,V).
touches(B,I,K) :- ring(B,K,S), island(I,S).
closes(B,K,L)  :- touches(B,I,K), touches(B,I,L), K < L.
apart(B,X,Y; B,Y,X) :- closes(B,K,L), bearing(_,X), K < X < L, bearing(_,Y), not K <= Y <= L.

% spot(D,B,X): a box on B with the player on its side D is in spot X, one of 4B, ..., 4B+3.
% Two sides have the same spot just if he can walk from one to the other.
spot(D,B,4*B)     :- side(D,B), not splits(B).
spot(D,B,4*B+K/2) :- side(D,B), splits(B), bearing(D,X),
                     K = #min { Y : bearing(E,Y), side(E,B), not apart(B,X,Y) }.
