% For speed: a step takes any number of boxes along paths of their own. -c single=1 turns it off.
%
% All the while the player has a `home`: one area, clear of the start, the corners and the end of
% every path, from which he begins each straight stretch. So the paths of a step can be played one
% after the other, in any order.
%
% A solvable level keeps a plan, but not every plan, and the positions within a step are not there
% for other rules to see.

#const single = 0.

#include "../../sokoban/pruning/useless.lp".

paths :- single = 0, not has_spares.

% may_go(D,B): moves.lp allows this push in a make-believe position where nothing is in the way.
box_on(ideal,S) :- square(S), paths.
vacant(ideal,S) :- square(S), paths.
reach(ideal,S)  :- square(S), paths.
may_go(D,B)     :- push(ideal,D,B).

% Generate: a box sets off, and goes on straight or round a corner for as long as it likes.
{ sets_off(D,B,T) : may_go(D,B) } 1 :- box_on(T-1,B), time(T), paths.
{ goes(D,B,T) }  :- goes(D,A,T), step(D,A,B), may_go(D,B).
{ turns(E,B,T) } :- goes(D,A,T), step(D,A,B), across(D,E), may_go(E,B).
goes(D,B,T) :- sets_off(D,B,T).
goes(D,B,T) :- turns(D,B,T).

% Test: paths neither fork, merge nor run into a box.
:- goes(D,B,T), goes(E,B,T), D < E, paths.
:- goes(D,A,T), step(D,A,S), goes(E,B,T), step(E,B,S), D < E, paths.
:- enters(B,T), box_on(T-1,B), paths.

% The player ends the step on the first of the squares that he pushes from.
stance(F,T)   :- sets_off(D,B,T), step(D,F,B).
stance(F,T)   :- turns(D,B,T), step(D,F,B).
passed(S+1,T) :- stance(S,T).
passed(S+1,T) :- passed(S,T), last(L), S < L.
man_on(T,S)   :- stance(S,T), not passed(S,T).
last(L)       :- L = #max { S : square(S) }.

% Test: all those squares are within his reach, and in his home.
barred(S,T) :- box_on(T-1,S), time(T), paths.
barred(S,T) :- box_on(T,S), time(T), paths.
barred(S,T) :- turns(_,S,T).
home(S,T)   :- man_on(T,S), time(T), not barred(S,T), paths.
home(S,T)   :- home(R,T), step(_,R,S), not barred(S,T), not useless(S).
:- stance(S,T), not reach(T-1,S).
:- stance(S,T), not home(S,T).
