% The Latin property: entry(K,R,C,S) says that square K has symbol S in row R and column C.

entry(K,R,C,S) :- clue(K,R,C,S).
{ entry(K,R,C,S) } :- candidate(K,R,C,S).
:- free_letters, entry(K,R,C,S), not used(S).

% A cell holds exactly one symbol, and a row or a column holds a symbol exactly once. Clauses
% propagate and learn fastest, but their number grows with the square of a hole's candidates. So
% the grid picks one of two ways to say it.
holes(H)      :- H = #count { K,R,C : hole(K,R,C) }.
candidates(X) :- X = #count { K,R,C,S : candidate(K,R,C,S) }.
sparse :- holes(H), candidates(X), X > 12*H.

% By counting, for a sparse grid.
:- sparse, square(K), index(R), index(C), not { entry(K,R,C,S) } = 1.
:- sparse, square(K), index(R), used(S),  not { entry(K,R,C,S) } = 1.
:- sparse, square(K), index(C), used(S),  not { entry(K,R,C,S) } = 1.

% By clauses, for a tight one.
filled(K,R,C)    :- not sparse, entry(K,R,C,S).
in_row(K,R,S)    :- not sparse, entry(K,R,C,S).
in_column(K,C,S) :- not sparse, entry(K,R,C,S).

:- not sparse, hole(K,R,C),                  not filled(K,R,C).
:- not sparse, row_lacks(K,R,S), used(S),    not in_row(K,R,S).
:- not sparse, column_lacks(K,C,S), used(S), not in_column(K,C,S).

:- not sparse, entry(K,R,C,S), entry(K,R,C,T), S < T.
:- not sparse, entry(K,R,C,S), entry(K,R,D,S), C < D.
:- not sparse, entry(K,R,C,S), entry(K,Q,C,S), R < Q.

% For speed, under --heuristic=domain: whole rows always extend to a square, so go row by row.
#heuristic entry(K,R,C,S) : sparse, candidate(K,R,C,S), order(N). [N-R,level]
