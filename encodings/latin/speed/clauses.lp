% The three tests of latin.lp as clauses. These propagate and learn faster than counting, but their
% number grows with the square of a hole's candidates, so only a tight grid gets them.

tight :- holes(H), candidates(X), X <= 12*H.

% At least once.
filled(K,R,C)    :- tight, entry(K,R,C,S).
in_row(K,R,S)    :- tight, entry(K,R,C,S).
in_column(K,C,S) :- tight, entry(K,R,C,S).

:- tight, hole(K,R,C),                  not filled(K,R,C).
:- tight, row_lacks(K,R,S), used(S),    not in_row(K,R,S).
:- tight, column_lacks(K,C,S), used(S), not in_column(K,C,S).

% At most once.
:- tight, entry(K,R,C,S), entry(K,R,C,T), S < T.
:- tight, entry(K,R,C,S), entry(K,R,D,S), C < D.
:- tight, entry(K,R,C,S), entry(K,Q,C,S), R < Q.

% Otherwise, under --heuristic=domain, go row by row: whole rows always extend to a square.
#heuristic entry(K,R,C,S) : narrowed, not tight, candidate(K,R,C,S), order(N). [N-R,level]
