% The minimax value of an explicit game tree, and Max's best first moves.
%
%   clingo encodings/tree/tree.lp instances/tree/three-by-three.lp
%     => value(5) best(3)
%
% Shows value(V), and best(M) for each move that keeps it.

#include "../games/minimax.lp".

#defined branch/3.  % branch(P,M,Q): the Mth move at the node P leads to Q; the root is node 1
#defined worth/2.   % worth(P,V): P is a leaf, worth V to Max

root(1).
child(P,Q) :- branch(P,_,Q).
label(Q,M) :- branch(1,M,Q).

leaf(P)           :- worth(P,_).
payoff(P,worth,V) :- worth(P,V).
level(V)          :- worth(_,V).
