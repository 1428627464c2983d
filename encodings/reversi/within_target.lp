% Only for speed: a disc never leaves the board, so no move is outside the target.

:- goal(target), move(T,C), not wanted(_,C).
