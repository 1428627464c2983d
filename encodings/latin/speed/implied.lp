% Consequences of the variants in a Latin square, which clause learning is slow to find.

#defined tied/3.  #defined product/2.  #defined couple/2.  #defined meets/5.

% Laws: division in a quasigroup is unique, so any two of three tied products give the third.
:- tied(P,Q,R), product(K,P), product(K,R), not product(K,Q).
:- tied(P,Q,R), product(K,Q), product(K,R), not product(K,P).

% Orthogonal squares: a row holds each symbol once, so a meeting is also fixed by T, and with the
% place of either symbol it gives the place of the other.
:- couple(K,L), index(R), used(T), not { meets(K,L,R,S,T) : pool(S) } = 1.
:- meets(K,L,R,S,T), entry(K,R,C,S), not entry(L,R,C,T).
:- meets(K,L,R,S,T), entry(L,R,C,T), not entry(K,R,C,S).

% Symmetric squares: off the main diagonal a symbol comes in pairs, so on it the symbol occurs an
% odd number of times if the order is odd, and an even number if not.
odd_so_far(K,I,S) :- rule(symmetric), entry(K,I,I,S), not odd_so_far(K,I-1,S).
odd_so_far(K,I,S) :- odd_so_far(K,I-1,S), index(I), not entry(K,I,I,S).
:- rule(symmetric), order(N), N\2 = 0, odd_so_far(_,N,_).
:- rule(symmetric), order(N), N\2 = 1, square(K), used(S), not { entry(K,I,I,S) : index(I) } = 1.
