% Stable discs, which can never be flipped again. A disc is stable if, on each of the four axes,
% its line is full, or it touches the rim or a stable friend. Stated for own discs.

#defined viewed/1.  % viewed(P): P is to be judged

% gap(P,D,C): looking back from C against the direction D, there is an empty cell.
gap(P,D,C) :- viewed(P), direction(D), empty(P,C).
gap(P,D,C) :- gap(P,D,B), step(D,B,C).

% loose(P,D,C): C has a neighbour on both sides, in a line that is not full.
loose(P,D,C) :- axis(D), row(D,_,C,_), gap(P,D,C).
loose(P,D,C) :- axis(D), row(D,_,C,_), opposite(D,E), gap(P,E,C).

held(P,D,C) :- viewed(P), axis(D), cell(C), not loose(P,D,C).
held(P,D,C) :- axis(D), step(D,B,C), stable(P,B).
held(P,D,C) :- axis(D), step(D,C,B), stable(P,B).

stable(P,C) :- own(P,C), held(P,(0,1),C), held(P,(1,0),C), held(P,(1,1),C), held(P,(1,-1),C).
