% The ways in which each piece fits the board. It needs input.lp.

#include "../common/board.lp".
#include "../common/motions.lp".
#include "../common/square.lp".

shape(square).

% An orientation O is named by the motion that gives it. square(P,O,Y,X): piece P then has a square
% at (Y,X) from its anchor, which is its first square in reading order.
moved(P,O,(U*X+V*Y)/2,(A*X+B*Y)/2) :- piece(P,Y,X), motion(O,A,B,U,V).
orientation(P,O) :- moved(P,O,_,_).
anchor(P,O,V,U) :- orientation(P,O), (V,U) = #min { (Y,X) : moved(P,O,Y,X) }.
square(P,O,Y-V,X-U) :- anchor(P,O,V,U), moved(P,O,Y,X).

% Pieces of one shape are interchangeable. They form a class, named after the first of them.
% For speed, only orientations with the same checksum are compared.
checksum(P,O,(N,S)) :- orientation(P,O), size(P,N), S = #sum { 7*Y+X,Y,X : square(P,O,Y,X) }.
same(P,O,Q,H) :-
    checksum(P,O,S), checksum(Q,H,S), (Q,H) <= (P,O), square(Q,H,Y,X) : square(P,O,Y,X).
repeats(P,O) :- same(P,O,Q,H), (Q,H) < (P,O).
class(P,Q)   :- same(P,(0,0),Q,_), not repeats(Q,(0,0)).
stock(Q,N)   :- class(Q,Q), N = #sum { M,P : class(P,Q), supply(P,M) }.

% fits(P,O,R,K): class P stays on the board in orientation O, with its anchor in row R and column K.
juts(P,O,R,K) :- square(P,O,Y,X), not repeats(P,O), spot(R,K), not spot(R+Y,K+X).
fits(P,O,R,K) :- orientation(P,O), not repeats(P,O), spot(R,K), not juts(P,O,R,K).

area(A) :- A = #sum { M*N,P : supply(P,M), size(P,N) }.
