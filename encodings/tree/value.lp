% An explicit game tree with its minimax value, and a line through it, which the includer chooses.

#include "../games/minimax.lp".

#defined branch/3.  % branch(P,M,Q): the Mth move at the node P leads to Q; the root is node 1
#defined worth/2.   % worth(P,V): P is a leaf, worth V to Max

root(1)    :- not invalid(_).
child(P,Q) :- branch(P,_,Q).
label(Q,M) :- branch(1,M,Q).

leaf(P)           :- worth(P,_).
payoff(P,worth,V) :- worth(P,V).
level(V)          :- worth(_,V), root(1).

% taken(P,M,T): the line's move T is the Mth at the node P.
reached(1,0) :- root(1).
reached(Q,T) :- taken(P,M,T), branch(P,M,Q).
line(M,T)    :- taken(_,M,T).

% Nested lists cannot give these facts, but a file can.
node(1).
node(Q) :- branch(_,_,Q).
invalid(no_worth(P))       :- node(P), not worth(P,_), not branch(P,_,_).
invalid(two_worths(P))     :- worth(P,V), worth(P,W), V < W.
invalid(leaf_with_move(P)) :- worth(P,_), branch(P,_,_).
invalid(numbering(P))      :- branch(P,M,_), M != 1, not branch(P,M-1,_).
invalid(numbering(P))      :- branch(P,M,Q), branch(P,M,R), Q < R.

#show line/2.
#show invalid/1.
