% The rules of Connect Four, on games/placing.lp. A position P is seen from the side to move.

% A disc falls to the lowest empty cell of its column.
hanging(P,C)  :- step((1,0),C,Below), empty(P,Below).
playable(P,C) :- empty(P,C), not hanging(P,C).

four(A,B,C,E) :- axis(D), row(D,A,B,C), step(D,C,E).

won(P)  :- four(A,B,C,E), own(P,A), own(P,B), own(P,C), own(P,E).
lost(P) :- four(A,B,C,E), foe(P,A), foe(P,B), foe(P,C), foe(P,E).
