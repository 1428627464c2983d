% A chessboard with its queens. Those that were placed are black.

#defined placed/2.
#defined queen/2.

fill(R,C,white) :- size(N), R = 1..N, C = 1..N, (R+C)\2 = 0.
fill(R,C,grey)  :- size(N), R = 1..N, C = 1..N, (R+C)\2 = 1.

stands(R,C) :- queen(R,C).
stands(R,C) :- placed(R,C).

label(R,C,"Q")   :- stands(R,C).
disc(R,C,black)  :- placed(R,C).
disc(R,C,yellow) :- stands(R,C), not placed(R,C).
