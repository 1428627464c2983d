% The facts of a level, and where the moves already played take the player and the boxes.

#defined floor/2.   % floor(R,C): no wall stands in row R, column C, both counted from 1
#defined goal/2.    % goal(R,C)
#defined box/2.     % box(R,C): there are as many boxes as goals, unless some are spare
#defined player/2.  % player(R,C)
#defined played/2.  % played(I,D): the player has already made move I = 1, 2, ... in direction D
#defined spare_goals/0.  % goals may stay empty
#defined spare_box/2.    % spare_box(R,C): the box that starts there may end anywhere

has_spares :- spare_goals.
has_spares :- spare_box(_,_).

direction(up,-1,0; down,1,0; left,0,-1; right,0,1).

% After I moves the player stands on one cell and the boxes lie on others.
stands(0,R,C)     :- player(R,C).
stands(I,R+V,C+H) :- stands(I-1,R,C), floor(R,C), played(I,D), direction(D,V,H).
lies(0,R,C)       :- box(R,C).
lies(I,R,C)       :- lies(I-1,R,C), stands(I,A,B), (A,B) != (R,C).
lies(I,R+V,C+H)   :- lies(I-1,R,C), stands(I,R,C), played(I,D), direction(D,V,H).

latest(I) :- stands(I,_,_), not played(I+1,_).
