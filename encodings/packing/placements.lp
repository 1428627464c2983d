% The ways in which each piece fits the board. See common/board.lp for the board and for turn/1.

#include "../common/board.lp".
#include "../common/square.lp".

#defined piece/3.   % piece(P,Row,Col): a square of piece P, as drawn
#defined copies/2.  % copies(P,N): how many there are of it
#defined name/2.    % name(P,"text")

shape(square).

% pose(P,G,Y,X): moved by G, piece P has a square at (Y,X) from its first in reading order.
moved(P,T+4*F,(U*X+V*Y)/2,(A*X+B*Y)/2) :- piece(P,Y,X), motion((T,F),A,B,U,V).
pose(P,G) :- moved(P,G,_,_).
first(P,G,V,U) :- pose(P,G), (V,U) = #min { (Y,X) : moved(P,G,Y,X) }.
pose(P,G,Y-V,X-U) :- first(P,G,V,U), moved(P,G,Y,X).

% Pieces of one shape are interchangeable. They make a pile, named after the first of them.
% For speed, only poses with the same checksum are compared.
size(P,N) :- copies(P,_), N = #count { Y,X : piece(P,Y,X) }.
checksum(P,G,(N,S)) :- pose(P,G), size(P,N), S = #sum { 7*Y+X,Y,X : pose(P,G,Y,X) }.
same(P,G,Q,H) :- checksum(P,G,S), checksum(Q,H,S), (Q,H) <= (P,G), pose(Q,H,Y,X) : pose(P,G,Y,X).
repeats(P,G) :- same(P,G,Q,H), (Q,H) < (P,G).
pile(P,Q)    :- same(P,0,Q,_), not repeats(Q,0).
stock(Q,N)   :- pile(Q,Q), N = #sum { M,P : pile(P,Q), copies(P,M) }.

% fits(P,G,R,K): pile P stays on the board in pose G, with its first square in row R and column K.
juts(P,G,R,K) :- pose(P,G,Y,X), not repeats(P,G), spot(R,K), not spot(R+Y,K+X).
fits(P,G,R,K) :- pose(P,G), not repeats(P,G), spot(R,K), not juts(P,G,R,K).

area(A)  :- A = #sum { M*N,P : copies(P,M), size(P,N) }.
mismatch :- area(A), not cells(A).
