% Sokoban as bounded planning: bring every box to a goal within `horizon` steps.
%
%   clingo encodings/sokoban/sokoban.lp instances/sokoban/microban-1.lp -c horizon=6
%     => SATISFIABLE
%
% Input: see board.lp. Output: push(R,C,D,T), in step T a box is pushed from row R, column C in
% direction D.
%
% A step takes any number of boxes along paths of their own. All the while the player has a
% `home`: one area, clear of the start, the corners and the end of every path, from which he begins
% each straight stretch. So the paths of a step can be played one after the other, in any order.
% With -c single=1 a step is one push, and the least horizon is the fewest pushes.

#const horizon = 20.
#const single = 0.

#include "../sokoban/board.lp".
#include "../sokoban/moves.lp".
#include "../sokoban/deadlocks/tables.lp".

time(1..horizon).
position(0..horizon).
box_on(0,S) :- start_box(S).
man_on(0,S) :- start_man(S).

% Generate: a box sets off, and goes on straight or round a corner for as long as it likes.
{ sets_off(D,B,T) : lane(D,_,B,_) } 1 :- box_on(T-1,B), time(T).
{ goes(D,B,T) }  :- goes(D,A,T), step(D,A,B), lane(D,_,B,_), single = 0.
{ turns(E,B,T) } :- goes(D,A,T), step(D,A,B), across(D,E), lane(E,_,B,_), single = 0.
goes(D,B,T) :- sets_off(D,B,T).
goes(D,B,T) :- turns(D,B,T).
:- single = 1, time(T), 2 { sets_off(_,_,T) }.

% Paths neither fork, merge nor run into a box.
leaves(B,T) :- goes(_,B,T).
enters(B,T) :- goes(D,A,T), step(D,A,B).
:- goes(D,B,T), goes(E,B,T), D < E.
:- goes(D,A,T), step(D,A,S), goes(E,B,T), step(E,B,S), D < E.
:- enters(B,T), box_on(T-1,B).

box_on(T,B) :- enters(B,T), not leaves(B,T).
box_on(T,B) :- box_on(T-1,B), not leaves(B,T), time(T).

% The player ends the step on the first of the squares that he pushes from.
stance(F,T) :- sets_off(D,B,T), step(D,F,B).
stance(F,T) :- turns(D,B,T), step(D,F,B).
passed(S+1,T) :- stance(S,T).
passed(S+1,T) :- passed(S,T), last(L), S < L.
man_on(T,S) :- stance(S,T), not passed(S,T).
last(L) :- L = #max { S : square(S) }.

% Test: all those squares are within his reach, and in his home.
barred(S,T) :- box_on(T-1,S), time(T).
barred(S,T) :- box_on(T,S), time(T).
barred(S,T) :- turns(_,S,T).
home(S,T) :- man_on(T,S), time(T), not barred(S,T).
home(S,T) :- home(R,T), step(_,R,S), not barred(S,T), not useless(S).
:- stance(S,T), not reach(T-1,S).
:- stance(S,T), not home(S,T).

% Test: at the end, boxes and goals coincide.
:- target(S), not box_on(horizon,S).
:- box_on(horizon,S), not target(S).

push(R,C,D,T) :- goes(D,S,T), square(R,C,S).
#show push/4.
