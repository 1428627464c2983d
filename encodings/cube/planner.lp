% The pocket cube as plain planning: solutions of exactly `horizon` turns of u, r and f.
% Much slower than cube.lp, but it also finds the longer solutions that further rules may call for.
%
%   clingo encodings/cube/planner.lp instances/cube/two-turns.lp -c horizon=2 -n 0
%     => 1 model
%   clingo encodings/cube/planner.lp instances/cube/two-turns.lp -c horizon=1
%     => UNSATISFIABLE

#include "../cube/scheme.lp".

#const horizon = 11.

:- not possible.

% Generate: a turn at each step, never of the same face twice running.
{ turn(T,X,Q) : X = (u;r;f), Q = 1..3 } = 1 :- T = 1..horizon.
:- turn(T,X,_), turn(T+1,X,_).

% at(K,S,T): after turn T, the sticker whose home is K lies on S. One sticker of a piece will do.
tracked((F,G)) :- corner(F,G,_), F = (u;d), (F,G) != (d,b).
{ at(K,S,T) : spot(_,_,S) } = 1 :- tracked(K), T = 0..horizon.

% Test: from the start, by the turns, to the goal. The second constraint only speeds the search up.
:- turn(T,X,Q), moves(X,Q,S,S2), at(K,S,T-1), not at(K,S2,T).
:- turn(T,X,Q), moves(X,Q,S,S2), at(K,S2,T), not at(K,S,T-1).
:- tracked(K), home(S,K), not at(K,S,0).
:- tracked(K), not at(K,K,horizon).

#heuristic turn(T,X,Q). [1,true]

#show turn/3.
