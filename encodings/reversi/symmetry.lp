% Only for speed, with -c any=1, where any one sequence will do: a motion of the board that keeps
% the position and the target maps sequences to sequences, so one first move of each orbit suffices.

#include "../games/motions.lp".

#const any = 0.

given(Side,C)         :- placed(Side,Row,Col), at(Row,Col,C).
given(wanted(Side),C) :- wanted(Side,C).
changes(M)            :- image(M,A,B), given(What,A), not given(What,B).

:- any = 1, move(1,A), image(M,A,B), not changes(M), B < A.
