% The minimax value of an explicit game tree, Max's best first moves, and a line of best play.
%
%   clingo encodings/tree/tree.lp instances/tree/three-by-three.lp
%     => value(5) best(3) line(3,1) line(2,2)
%
% Shows value(V), best(M) for each first move that keeps it, and line(M,T) for T = 1, 2, ...

#include "../tree/value.lp".

% Generate: a line of moves that keep the value.
keeps(P,M) :- branch(P,M,Q), secures(Q,0), not secures(Q,1).
{ taken(P,M,T+1) : keeps(P,M) } = 1 :- reached(P,T), branch(P,1,_).

% Only so that there is one answer set: of equal moves, take the first.
#include "../tree/leftmost.lp".
