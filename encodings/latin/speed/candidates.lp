% A hole cannot take a symbol that a clue shows in its row or its column, so none is grounded.

#defined untuned/0.  % untuned: a puzzle that builds on latin.lp wants its rules as they stand

narrowed :- not untuned.

row_lacks(K,R,S)    :- narrowed, square(K), index(R), pool(S), not clue(K,R,_,S).
column_lacks(K,C,S) :- narrowed, square(K), index(C), pool(S), not clue(K,_,C,S).

candidate(K,R,C,S) :- hole(K,R,C), row_lacks(K,R,S), column_lacks(K,C,S).

holes(H)      :- narrowed, H = #count { K,R,C : hole(K,R,C) }.
candidates(X) :- narrowed, X = #count { K,R,C,S : candidate(K,R,C,S) }.
