% The minimax value of an explicit game tree, Max's best first moves, and a line of best play.
%
%   clingo encodings/tree/tree.lp instances/tree/three-by-three.lp
%     => value(5) best(3) line(3,1) line(2,2)
%
% Shows value(V), best(M) for each first move that keeps it, and line(M,T) for T = 1, 2, ...

#include "../games/minimax.lp".

#defined branch/3.  % branch(P,M,Q): the Mth move at the node P leads to Q; the root is node 1
#defined worth/2.   % worth(P,V): P is a leaf, worth V to Max

root(1).
child(P,Q) :- branch(P,_,Q).
label(Q,M) :- branch(1,M,Q).

leaf(P)           :- worth(P,_).
payoff(P,worth,V) :- worth(P,V).
level(V)          :- worth(_,V).

% At each step, the line takes the first move that keeps the value.
keeps(P,M)     :- branch(P,M,Q), secures(Q,0), not secures(Q,1).
found(P,M+1)   :- keeps(P,M).
found(P,M+1)   :- found(P,M), branch(P,M,_).
taken(P,M,T+1) :- reached(P,T), keeps(P,M), not found(P,M).
reached(Q,T)   :- taken(P,M,T), branch(P,M,Q).
reached(1,0).
line(M,T) :- taken(_,M,T).

#show line/2.
