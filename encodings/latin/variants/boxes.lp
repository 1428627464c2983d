% boxes(H,W), as in sudoku: every box holds every symbol once.

in_box(R,C,((R-1)/H,(C-1)/W)) :- boxes(H,W), index(R), index(C).
box(B) :- in_box(_,_,B).

:- square(K), box(B), used(S), not { entry(K,R,C,S) : in_box(R,C,B) } = 1.
