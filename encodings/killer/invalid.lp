% Why some facts are no killer sudoku.

#include "../latin/family/invalid.lp".
#include "../killer/boxes.lp".

#defined sum/2.

invalid(box_size(N)) :- box_size(H,W), shape(N,N), not 1 <= (H;W) <= N.
invalid(box_size(N)) :- box_size(H,W), shape(N,N), H*W != N.
message(box_size,"a box must have {0} cells, as a row has").
concerns(box_size,boxes).

invalid(no_such_cage(Cage,T)) :- sum(Cage,T), not cage(_,_,Cage).
message(no_such_cage,"there is no cage {0} in the grid").

invalid(two_sums(Cage,T)) :- sum(Cage,T), sum(Cage,U), T > U.
message(two_sums,"cage {0} has two sums").
