% rule(reduced): the first row and the first column hold the symbols in order.

:- rule(reduced), square(K), nth(I,S), not entry(K,1,I,S).
:- rule(reduced), square(K), nth(I,S), not entry(K,I,1,S).
