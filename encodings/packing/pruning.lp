% For speed: an exact cover needs pieces with the area of the board. No solution is lost.

:- area(A), not cells(A), not invalid(_).
