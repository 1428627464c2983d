% Orthogonal squares by construction, with no search.
%
%   clingo encodings/latin/fields.lp instances/latin/orthogonal-4.lp
%     => 1 model
%
% In the field of Q elements, the Q-1 squares k*r + c with k != 0 are mutually orthogonal (Bose).
% Any order is a product of powers of different primes, and the product of their fields has as many
% such squares as the smallest (MacNeish). That gives a pair unless the order is 2 modulo 4.
%
% Input: order(N) and squares(M). UNSATISFIABLE means only that M is too large for this method.
% Output: cell(R,C,S) and mate(K,R,C,S), on the symbols 1 to N. Grounds to O(M * N^2) facts.

#defined order/1.  #defined squares/1.

% field(Q,P): Q is the highest power of the prime P that divides the order.
divisor(D)   :- order(N), D = 2..N, N\D = 0.
composite(D) :- divisor(D), divisor(E), E < D, D\E = 0.
power(P,P)   :- divisor(P), not composite(P).
power(P,Q*P) :- power(P,Q), divisor(Q*P).
field(Q,P)   :- power(P,Q), not divisor(Q*P).

too_many :- field(Q,_), squares(M), M >= Q.
:- too_many.

% An element is a polynomial in x, whose coefficients are the digits of a number in base P.
element(Q,0..Q-1) :- field(Q,_), not too_many.
place(Q,P,D/P)    :- field(Q,P), power(P,D).

plus(Q,A,B,X) :- element(Q,A), element(Q,B),
                 X = #sum { V : place(Q,P,D), V = (A/D + B/D)\P * D }.

% To multiply by x, shift the digits. The one that drops out comes back as that multiple of F.
times_x(Q,F,A,X) :- element(Q,F), element(Q,A),
                    X = #sum { V : place(Q,P,D), V = (A*P/D + A*P/Q*(F/D))\P * D }.

% F makes a field if the powers of x come back to 1 after Q-1 steps, and no sooner.
x_to_the(Q,F,0,1)   :- element(Q,F).
x_to_the(Q,F,I+1,X) :- x_to_the(Q,F,I,A), I < Q-1, times_x(Q,F,A,X).
early(Q,F)          :- x_to_the(Q,F,I,1), 0 < I < Q-1.
primitive(Q,F)      :- x_to_the(Q,F,Q-1,1), not early(Q,F).
exp(Q,I,A)          :- field(Q,_), F = #min { G : primitive(Q,G) }, x_to_the(Q,F,I,A), I < Q-1.

% Square K multiplies its row by x to the K-1.
scaled(Q,1..M,0,0) :- element(Q,0), squares(M).
scaled(Q,K,A,X)    :- exp(Q,I,A), squares(M), K = 1..M, exp(Q,(I+K-1)\(Q-1),X).

% A number is known by its remainders modulo the fields' sizes (the Chinese remainder theorem).
entry(K,R+1,C+1,S\N+1) :- order(N), squares(M), not too_many, K = 1..M, R = 0..N-1, C = 0..N-1,
    S = #sum { V,Q : field(Q,_), scaled(Q,K,R\Q,A), plus(Q,A,C\Q,X), V = X*(N/Q) }.

#include "../latin/shown.lp".
