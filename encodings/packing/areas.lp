% Pieces whose area does not suit the board. It needs input.lp.

reason(area(A,N)) :- area(A), room(N), A > N, not spare(pieces).
reason(area(A,N)) :- area(A), room(N), A < N, not spare(cells).
message(area,"the pieces have an area of {0}, but the board of {1}").
