% Sudoku: every box holds every symbol once.

#defined boxes/2.  % boxes(H,W): boxes of H rows and W columns tile the grid

in_box(R,C,((R-1)/H,(C-1)/W)) :- boxes(H,W), index(R), index(C).
box(B) :- in_box(_,_,B).

:- square(K), box(B), used(S), not { entry(K,R,C,S) : in_box(R,C,B) } = 1.
