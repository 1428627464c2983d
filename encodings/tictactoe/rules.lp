% The rules of tic-tac-toe, on games/placing.lp. A position P is seen from the side to move.

playable(P,C) :- empty(P,C).

won(P)  :- axis(D), row(D,A,B,C), own(P,A), own(P,B), own(P,C).
lost(P) :- axis(D), row(D,A,B,C), foe(P,A), foe(P,B), foe(P,C).
