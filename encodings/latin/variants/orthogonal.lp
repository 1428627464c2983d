% squares(M): laid over one another, any two of the M squares show every pair of symbols once.
%
% Grounds to O(M^2 * N^4) rules.

couple(K,L) :- square(K), square(L), K < L.

% In row R, symbol S of square K meets symbol T of square L.
{ meets(K,L,R,S,T) : pool(T) } = 1 :- couple(K,L), index(R), used(S).
:- couple(K,L), entry(K,R,C,S), entry(L,R,C,T), not meets(K,L,R,S,T).

:- couple(K,L), used(S), used(T), not { meets(K,L,R,S,T) : index(R) } = 1.
