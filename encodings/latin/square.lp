% The Latin property: entry(K,R,C,S) says that square K has symbol S in row R and column C.

entry(K,R,C,S) :- clue(K,R,C,S).
{ entry(K,R,C,S) } :- candidate(K,R,C,S).

% Every hole gets a symbol, and every row and column gets each symbol that it lacks.
:- hole(K,R,C),                  not entry(K,R,C,S) : candidate(K,R,C,S).
:- row_lacks(K,R,S), used(S),    not entry(K,R,C,S) : candidate(K,R,C,S).
:- column_lacks(K,C,S), used(S), not entry(K,R,C,S) : candidate(K,R,C,S).
:- free_letters, entry(_,_,_,S), not used(S).

% None gets two. Pairs propagate and learn fastest, but their number grows with the square of the
% candidates, so a sparse grid, with over 12 of them to a hole, counts instead.
holes(H)      :- H = #count { K,R,C : hole(K,R,C) }.
candidates(X) :- X = #count { K,R,C,S : candidate(K,R,C,S) }.
sparse :- holes(H), candidates(X), X > 12*H.

:- not sparse, entry(K,R,C,S), entry(K,R,C,T), S < T.
:- not sparse, entry(K,R,C,S), entry(K,R,D,S), C < D.
:- not sparse, entry(K,R,C,S), entry(K,Q,C,S), R < Q.

:- sparse, square(K), index(R), index(C), 2 { entry(K,R,C,S) }.
:- sparse, square(K), index(R), pool(S),  2 { entry(K,R,C,S) }.
:- sparse, square(K), index(C), pool(S),  2 { entry(K,R,C,S) }.

% For speed, under --heuristic=domain: whole rows always extend to a square, so go row by row.
#heuristic entry(K,R,C,S) : sparse, candidate(K,R,C,S), order(N). [N-R,level]
