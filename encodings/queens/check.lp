% Checks an answer: give it an instance and the answer's queen/2 atoms as facts.

#defined size/1.
#defined placed/2.
#defined queen/2.

square(1..N,1..N) :- size(N).
pair(R,C,S,D) :- queen(R,C), queen(S,D), (R,C) < (S,D).

message(number,"there are {0} queens, not {1}").
problem(number(K,N)) :- size(N), K = #count { R,C : queen(R,C) }, K != N.

message(off_board,"row {0}, column {1} is not on the board").
problem(off_board(R,C)) :- queen(R,C), not square(R,C).

message(moved,"the queen that was placed in row {0}, column {1} is gone").
problem(moved(R,C)) :- placed(R,C), not queen(R,C).

message(attack,"the queens in row {0}, column {1} and row {2}, column {3} attack each other").
problem(attack(R,C,R,D)) :- pair(R,C,R,D).
problem(attack(R,C,S,C)) :- pair(R,C,S,C).
problem(attack(R,C,S,D)) :- pair(R,C,S,D), square(R,C), square(S,D), S-R = |C-D|.

#show problem/1.
