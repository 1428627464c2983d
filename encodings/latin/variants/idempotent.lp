% rule(idempotent): the main diagonal holds the symbols in order, so that a * a = a.

:- rule(idempotent), square(K), nth(I,S), not entry(K,I,I,S).
