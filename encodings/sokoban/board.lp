% The level as numbered squares, and the position that the moves already played lead to.
%
% Squares are numbered row by row, so a direction is a constant offset and the kernel can keep a
% predicate in one integer. Everything here is static: the grounder alone computes it.

#defined floor/2.   % floor(R,C): no wall stands in row R, column C, both counted from 1
#defined goal/2.    % goal(R,C)
#defined box/2.     % box(R,C): there are as many boxes as goals
#defined player/2.  % player(R,C)
#defined played/2.  % played(I,D): the player has already made move I = 1, 2, ... in direction D

width(W+1) :- W = #max { C : floor(_,C) }.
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

% After I moves the player stands on one square and the boxes lie on others.
stands(0,S) :- player(R,C), square(R,C,S).
stands(I,T) :- stands(I-1,S), played(I,D), step(D,S,T).
lies(0,S)   :- box(R,C), square(R,C,S).
lies(I,S)   :- lies(I-1,S), stands(I,M), M != S.
lies(I,T)   :- lies(I-1,S), stands(I,S), played(I,D), step(D,S,T).

start_man(S) :- stands(I,S), not played(I+1,_).
start_box(S) :- lies(I,S), not played(I+1,_).
