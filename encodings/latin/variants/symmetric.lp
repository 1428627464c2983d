% rule(symmetric): the square is its own transpose, so that a * b = b * a.

:- rule(symmetric), entry(K,R,C,S), not entry(K,C,R,S).

% For speed: off the main diagonal a symbol comes in pairs, so on it the symbol occurs an odd
% number of times if the order is odd, and an even number if not. Clause learning cannot count.
odd_so_far(K,I,S) :- rule(symmetric), entry(K,I,I,S), not odd_so_far(K,I-1,S).
odd_so_far(K,I,S) :- odd_so_far(K,I-1,S), index(I), not entry(K,I,I,S).
:- rule(symmetric), order(N), N\2 = 0, odd_so_far(_,N,_).
:- rule(symmetric), order(N), N\2 = 1, square(K), used(S), not { entry(K,I,I,S) : index(I) } = 1.
