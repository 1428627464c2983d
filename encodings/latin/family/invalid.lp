% Why some facts are no square of numbers, or its cages no cages.

#include "../../latin/family/square.lp".

invalid(no_size) :- not shape(_,_).
message(no_size,"give a grid, or the `size` of an empty one").

invalid(bad_size(N)) :- size(N), not 1 <= N <= 64.
message(bad_size,"the size must be from 1 to 64, not {0}").
concerns(bad_size,size).

invalid(grid_not_square(H,W)) :- grid(H,W), H != W.
message(grid_not_square,"the grid is not square: {0} rows of {1} cells").
concerns(grid_not_square,grid).

invalid(cages_not_square(H,W)) :- cages(H,W), H != W.
message(cages_not_square,"the grid of cages is not square: {0} rows of {1} cells").
concerns(cages_not_square,cages).

invalid(two_sizes(N,M)) :- shape(N,N), shape(M,M), N < M.
message(two_sizes,"one key makes the size {0}, and another {1}").
concerns(two_sizes,grid).

invalid(given_out_of_range(R,C,V,N)) :- given(R,C,V), shape(N,N), not 1 <= V <= N.
message(given_out_of_range,"{2} in row {0}, column {1} is not from 1 to {3}; write . for a hole").
concerns(given_out_of_range,grid,0).

invalid(cage_outside(R,C)) :- cage(R,C,_), shape(N,N), not 1 <= R <= N.
invalid(cage_outside(R,C)) :- cage(R,C,_), shape(N,N), not 1 <= C <= N.
message(cage_outside,"a cage has row {0}, column {1}, which is outside the grid").
concerns(cage_outside,cages).

% A name that is used twice would silently join two cages.
joined(R,C,Cage) :- head(R,C,Cage).
joined(Q,D,Cage) :- joined(R,C,Cage), cage(Q,D,Cage), |R-Q| + |C-D| = 1.
invalid(cage_apart(R,C,Cage)) :- cage(R,C,Cage), not joined(R,C,Cage).
message(cage_apart,"row {0}, column {1} does not touch the rest of cage {2}; rename it").
concerns(cage_apart,cages,0).

#show invalid/1.
