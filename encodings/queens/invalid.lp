% Why some facts are no instance of queens.

#defined size/1.
#defined placed/2.

message(no_size,"the size is missing").
invalid(no_size) :- not size(_).

message(size,"the size must be from 1 to 1000, not {0}").
invalid(size(N)) :- size(N), not 1 <= N <= 1000.

message(off_board,"row {0}, column {1} is not on the board").
invalid(off_board(R,C)) :- placed(R,C), size(N), not 1 <= R <= N.
invalid(off_board(R,C)) :- placed(R,C), size(N), not 1 <= C <= N.

#show invalid/1.
