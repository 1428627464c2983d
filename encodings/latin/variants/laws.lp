% rule(qg3) ... rule(qg7): the square is the multiplication table of a quasigroup with that law.
%
% Grounds to O(N^4) rules.

% Each law ties three products together, written (A,B,X) for a * b = x.
tied((A,B,X),(B,A,Y),(X,Y,A)) :- rule(qg3), elements(A,B,X,Y).  % (ab)(ba) = a
tied((A,B,X),(B,A,Y),(Y,X,A)) :- rule(qg4), elements(A,B,X,Y).  % (ba)(ab) = a
tied((B,A,X),(X,B,Y),(Y,B,A)) :- rule(qg5), elements(A,B,X,Y).  % ((ba)b)b = a
tied((A,B,X),(X,B,Y),(A,X,Y)) :- rule(qg6), elements(A,B,X,Y).  % (ab)b = a(ab)
tied((B,A,X),(X,B,Y),(A,X,Y)) :- rule(qg7), elements(A,B,X,Y).  % (ba)b = a(ba)

algebraic :- rule(qg3;qg4;qg5;qg6;qg7).
elements(A,B,X,Y) :- algebraic, index(A), index(B), index(X), index(Y).
product(K,(A,B,X)) :- algebraic, entry(K,A,B,S), nth(X,S).

:- tied(P,Q,R), product(K,P), product(K,Q), not product(K,R).
