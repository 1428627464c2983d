% rule(symmetric): the square is its own transpose, so that a * b = b * a.

:- rule(symmetric), entry(K,R,C,S), not entry(K,C,R,S).
