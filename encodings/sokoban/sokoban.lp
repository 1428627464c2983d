% Sokoban as bounded planning: bring every box to a goal within `horizon` steps.
%
%   clingo encodings/sokoban/sokoban.lp instances/sokoban/microban-1.lp -c horizon=6
%     => SATISFIABLE
%   clingo encodings/sokoban/sokoban.lp instances/sokoban/microban-1.lp -c horizon=7 -c single=1
%     => UNSATISFIABLE
%
% Input: see played.lp. Output: push(R,C,D,T), in step T a box is pushed from row R, column C in
% direction D.
%
% With -c single=1 a step is one push, each plan is one answer set, and the least horizon is the
% fewest pushes. Set it when you add rules of your own. Without it, a step does far more at once.

#const horizon = 20.

#include "../sokoban/invalid.lp".
#include "../sokoban/moves.lp".
#include "../sokoban/deadlocks/own.lp".

#defined paths/0.  % speed/paths.lp chooses the pushes, and moves the player

time(1..horizon).
position(0..horizon).
box_on(0,S) :- start_box(S).
man_on(0,S) :- start_man(S).

% Generate: a step makes one of the pushes that moves.lp allows, or ends the plan.
{ goes(D,B,T) : push(T-1,D,B) } 1 :- time(T), not paths.

% Define: the box moves on, the player takes its place, and the other boxes stay.
leaves(B,T) :- goes(_,B,T).
enters(B,T) :- goes(D,A,T), step(D,A,B).
box_on(T,B) :- enters(B,T), not leaves(B,T).
box_on(T,B) :- box_on(T-1,B), not leaves(B,T), time(T).
man_on(T,B) :- leaves(B,T), not paths.

% Test: no position on the way is a deadlock, and at the end every goal has a box.
:- deadlock(P,_,_), man_on(P,_), not has_spares.
:- target(S), not box_on(horizon,S), not has_spares.
#include "../sokoban/spares.lp".

push(R,C,D,T) :- goes(D,S,T), square(R,C,S).
#show push/4.

% For speed.
#include "../sokoban/speed/tables.lp".
#include "../sokoban/speed/paths.lp".
