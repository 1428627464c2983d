% The pocket cube as plain planning: all solutions of exactly `horizon` turns.
% Much slower than the tables of cube.lp, but further rules may call for longer solutions.
%
%   clingo encodings/cube/planner.lp instances/cube/two-turns.lp -c horizon=2 -n 0
%     => 1 model
%   clingo encodings/cube/planner.lp instances/cube/two-turns.lp -c horizon=1
%     => UNSATISFIABLE

#include "../cube/cube.lp".

#const horizon = 11.

planning.
length(horizon) :- not invalid(_).

% For speed.
#include "../cube/pieces.lp".  % constraints that follow from the rules
#heuristic turn(T,F,Q). [1,true]
