% The ways in which each piece fits the board. See common/board.lp for the board and for turn/1.

#include "../common/board.lp".
#include "../common/square.lp".

#defined piece/3.   % piece(P,Row,Col): a square of piece P, as drawn
#defined copies/2.  % copies(P,N): how many there are of it
#defined name/2.    % name(P,"text")

shape(square).

% pose(P,G,Y,X): moved by G, piece P has a square at (Y,X) from its first in reading order.
moved(P,T+4*F,(U*X+V*Y)/2,(A*X+B*Y)/2) :- piece(P,Y,X), motion((T,F),A,B,U,V).
pose(P,G,Y-V,X-U) :- moved(P,G,Y,X), moved(P,G,V,U), (V,U) <= (B,A) : moved(P,G,B,A).
pose(P,G) :- pose(P,G,0,0).

% Pieces of one shape are interchangeable. They make a pile, named after the first of them.
size(P,N) :- copies(P,_), N = #count { Y,X : piece(P,Y,X) }.
same(P,G,Q,H) :- pose(P,G), size(P,N), size(Q,N), pose(Q,H), (Q,H) <= (P,G),
    pose(Q,H,Y,X) : pose(P,G,Y,X).
repeats(P,G) :- same(P,G,Q,H), (Q,H) < (P,G).
pile(P,Q)    :- same(P,0,Q,_), not repeats(Q,0).
stock(Q,N)   :- pile(Q,Q), N = #sum { M,P : pile(P,Q), copies(P,M) }.

% fits(P,I): placement I of pile P lies on the board. It is pose G, from row R and column K.
placement(P,8*C+G,G,R,K) :- pose(P,G), not repeats(P,G), cell(C,R,K), spot(R+Y,K+X) : pose(P,G,Y,X).
fits(P,I)     :- placement(P,I,_,_,_).
square(P,I,R+Y,K+X) :- placement(P,I,G,R,K), pose(P,G,Y,X).
covers(P,I,C) :- square(P,I,R,K), cell(C,R,K).

area(A)  :- A = #sum { M*N,P : copies(P,M), size(P,N) }.
mismatch :- area(A), not cells(A).
