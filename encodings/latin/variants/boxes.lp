% boxes(H,W), as in sudoku: every box holds every symbol once.

box(B) :- in_box(_,_,B).

:- square(K), box(B), used(S), not { entry(K,R,C,S) : in_box(R,C,B) } = 1.
