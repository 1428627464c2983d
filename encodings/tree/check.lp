% Checks a claimed value/1 and best/1 of a tree, by backing values up from the leaves.
% A claimed line, as line(M,T), must be of best moves too. Shows problem/1 for each fault.

#defined branch/3.  % branch(P,M,Q), as in tree.lp
#defined worth/2.   % worth(P,V)
#defined value/1.
#defined best/1.
#defined line/2.

% Max moves where the sign is 1.
sign(1,1).
sign(Q,-S) :- sign(P,S), branch(P,_,Q).

% upto(P,M,V): V is the best among the first M moves at P.
backed(P,V) :- worth(P,V).
backed(P,V) :- upto(P,M,V), not branch(P,M+1,_).
upto(P,1,V) :- branch(P,1,Q), backed(Q,V).
upto(P,M,V) :- upto(P,M-1,V), branch(P,M,Q), backed(Q,W), sign(P,S), S*V >= S*W.
upto(P,M,W) :- upto(P,M-1,V), branch(P,M,Q), backed(Q,W), sign(P,S), S*V < S*W.

% Follow the line for as long as its moves keep the value.
keeps(P,M) :- branch(P,M,Q), backed(P,V), backed(Q,V).
reached(1,0).
reached(Q,T) :- reached(P,T-1), line(M,T), branch(P,M,Q), keeps(P,M).

problem(no_value)         :- not value(_).
problem(wrong_value(V,W)) :- value(V), backed(1,W), V != W.
problem(no_move)          :- branch(1,1,_), not best(_).
problem(other_start(M))   :- line(M,1), best(_), not best(M).
problem(not_best(M,1))    :- best(M), not keeps(1,M).
problem(not_best(M,T))    :- line(M,T), reached(P,T-1), not keeps(P,M).
problem(out_of_order(T))  :- line(_,T), T != 1, not line(_,T-1).

message(no_value,"no value is given").
message(wrong_value,"the value is {1}, not {0}").
message(no_move,"no move is given").
message(other_start,"the line begins with {0}, which is not the move that is given").
message(not_best,"at step {1}, {0} is not a best move").
message(out_of_order,"step {0} of the line follows no step").

#show problem/1.
