% The level as numbered squares, and the position that the moves already played lead to.
%
% Squares are numbered row by row, so a direction is a constant offset and the kernel can keep a
% predicate in one integer. Everything here is static: the grounder alone computes it.
% Needs played.lp, which describes the input.

#defined invalid/1.  % see invalid.lp

width(W+1) :- W = #max { C : floor(_,C) }, not invalid(_).
square(R,C,R*W+C) :- floor(R,C), width(W).
square(S) :- square(_,_,S).
target(S) :- goal(R,C), square(R,C,S).

offset(left,-1; right,1; up,-W; down,W) :- width(W).
clockwise(up,right; right,down; down,left; left,up).
across(D,E; E,D) :- clockwise(D,E).

% step(D,S,T): T is next to S in direction D, in the part of the level that holds the player.
inside(S)     :- player(R,C), square(R,C,S).
inside(T)     :- step(_,_,T).
step(D,S,S+V) :- inside(S), offset(D,V), square(S+V).

start_man(S) :- latest(I), stands(I,R,C), square(R,C,S).
start_box(S) :- latest(I), lies(I,R,C), square(R,C,S).
