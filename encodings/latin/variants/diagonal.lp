% rule(diagonal): both long diagonals hold every symbol once.

:- rule(diagonal), square(K), used(S), not { entry(K,I,I,S) : index(I) } = 1.
:- rule(diagonal), square(K), used(S), order(N), not { entry(K,I,N+1-I,S) : index(I) } = 1.
