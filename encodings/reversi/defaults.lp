% What an instance of reversi may leave out: the size, and the discs, for the start.

sides(black,white).
passes.
board(8,8) :- not size(_).

opening(N/2) :- board(N,N), not piece(_,_,_).
placed(white,M,M; black,M,M+1; black,M+1,M; white,M+1,M+1) :- opening(M).
