% Only for speed, with -c any=1, where any one sequence will do: a motion of the board that keeps
% the position and the target maps sequences to sequences, so one first move of each orbit suffices.

#const any = 0.

mirror(keep,I,I)     :- any = 1, board(N,N), I = 1..N.
mirror(flip,I,N+1-I) :- any = 1, board(N,N), I = 1..N.

image((straight,V,H),A,B) :- at(R,C,A), mirror(V,R,R'), mirror(H,C,C'), at(R',C',B).
image((across,V,H),A,B)   :- at(R,C,A), mirror(V,R,R'), mirror(H,C,C'), at(C',R',B).

given(Side,C)         :- placed(Side,Row,Col), at(Row,Col,C).
given(wanted(Side),C) :- wanted(Side,C).
changes(M)            :- image(M,A,B), given(What,A), not given(What,B).

:- move(1,A), image(M,A,B), not changes(M), B < A.
