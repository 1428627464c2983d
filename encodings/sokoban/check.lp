% Replays an answer, and shows its first fault. No problem/1 means that it solves the level.
%
% Input: the level (see played.lp), and either
%   move(I,D)      move I = 1, 2, ... of the player goes in direction D, or
%   push(R,C,D,T)  a plan as sokoban.lp shows it: the paths of a step are played in reading
%                  order, and the player has to be able to walk from each push to the next.

#defined floor/2.  #defined goal/2.  #defined box/2.  #defined player/2.  #defined played/2.
#defined move/2.   #defined push/4.  #defined spare_box/2.

direction(up,-1,0; down,1,0; left,0,-1; right,0,1).
already(N) :- N = #count { I : played(I,_) }.

% The pushes of a plan, numbered in the order of play.
pushes(N)           :- N = #count { R,C,D,T : push(R,C,D,T) }.
arrives(R+V,C+H,T)  :- push(R,C,D,T), direction(D,V,H).
path((T,R,C,1),R,C) :- push(R,C,_,T), not arrives(R,C,T).
path((T,A,B,K+1),R+V,C+H) :- path((T,A,B,K),R,C), push(R,C,D,T), direction(D,V,H),
                             push(R+V,C+H,_,T), pushes(N), K < N.
planned(N+I,R,C,D,T) :- path((T,A,B,K),R,C), push(R,C,D,T), direction(D,_,_), already(N),
                        I = #count { Key : path(Key,_,_), Key <= (T,A,B,K) }.

% In turn I the player comes to R,C, heading V rows down and H columns right.
turn(I,D)   :- played(I,D).
turn(N+I,D) :- move(I,D), already(N).
comes(0,R,C,0,0)     :- player(R,C).
comes(I,R+V,C+H,V,H) :- comes(I-1,R,C,_,_), floor(R,C), turn(I,D), direction(D,V,H).
comes(I,R,C,V,H)     :- planned(I,R,C,D,_), direction(D,V,H).

crate(0,R,C)     :- box(R,C).
crate(I,R,C)     :- crate(I-1,R,C), comes(I,_,_,_,_), not comes(I,R,C,_,_).
crate(I,R+V,C+H) :- crate(I-1,R,C), comes(I,R,C,V,H).

free(0,R,C)     :- spare_box(R,C).
free(I,R,C)     :- free(I-1,R,C), comes(I,_,_,_,_), not comes(I,R,C,_,_).
free(I,R+V,C+H) :- free(I-1,R,C), comes(I,R,C,V,H).

walks(I,R,C)     :- comes(I-1,R,C,_,_), planned(I,_,_,_,_).
walks(I,R+V,C+H) :- walks(I,R,C), direction(_,V,H), floor(R+V,C+H), not crate(I-1,R+V,C+H).

jammed(I) :- comes(I,R,C,V,H), crate(I-1,R,C), not floor(R+V,C+H).
jammed(I) :- comes(I,R,C,V,H), crate(I-1,R,C), crate(I-1,R+V,C+H).

fault(I,wall(I-N,R,C))    :- comes(I,R,C,_,_), not floor(R,C), turn(I,_), already(N).
fault(I,blocked(I-N,R,C)) :- comes(I,R,C,_,_), jammed(I), turn(I,_), already(N).
fault(I,no_room(T,R,C))   :- planned(I,R,C,_,T), jammed(I).
fault(I,no_box(T,R,C))    :- planned(I,R,C,_,T), not crate(I-1,R,C).
fault(I,no_way(T,R,C))    :- planned(I,R,C,D,T), direction(D,V,H), not walks(I,R-V,C-H).
fault(0,no_box(T,R,C))    :- push(R,C,D,T), not planned(_,R,C,D,T).
fault(0,fork(T,R,C))      :- push(R,C,D,T), push(R,C,E,T), D < E.

first(I) :- I = #min { J : fault(J,_) }.
last(I)  :- I = #max { J : comes(J,_,_,_,_) }.
problem(What)          :- fault(I,What), first(I).
problem(off_goal(R,C)) :- not fault(_,_), last(I), crate(I,R,C), not goal(R,C), not free(I,R,C).

message(wall,"move {0} walks into the wall at row {1}, column {2}").
message(blocked,"move {0} pushes the box at row {1}, column {2} into a wall or a box").
message(no_room,"step {0} pushes the box at row {1}, column {2} into a wall or a box").
message(no_box,"step {0} pushes from row {1}, column {2}, where no box can go that way").
message(no_way,"in step {0} the player cannot get behind the box at row {1}, column {2}").
message(fork,"step {0} pushes the box at row {1}, column {2} in two directions").
message(off_goal,"the box at row {0}, column {1} ends off goal").

#show problem/1.
