% A chessboard with its queens. Those that were placed are bold.

#defined placed/2.
#defined queen/2.

fill(R,C,white) :- size(N), R = 1..N, C = 1..N, (R+C)\2 = 0.
fill(R,C,grey)  :- size(N), R = 1..N, C = 1..N, (R+C)\2 = 1.

label(R,C,"Q") :- queen(R,C).
label(R,C,"Q") :- placed(R,C).
bold(R,C)      :- placed(R,C).
