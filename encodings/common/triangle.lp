% Triangular cells, two units wide and three high. See board.lp for what a shape defines.
%
%         1       1 --1-- 2
%       3/ \1      3\   /2      corners and sides
%      3 -2- 2        3
%
% The cell in row R and column K points up if R + K is even.

#defined outline/2.  % outline(hexagon,N) or outline(triangle,N): a board with sides of N cells

position(R,K,K,3*R-(R+K)\2) :- shape(triangle), spot(R,K).
period(Columns,3*Rows) :- shape(triangle), board(Rows,Columns).
rotation(6,1,-1,3,1) :- shape(triangle).

pointing(C,up)   :- shape(triangle), cell(C,R,K), (R+K)\2 = 0.
pointing(C,down) :- shape(triangle), cell(C,R,K), (R+K)\2 = 1.
polygon(up,1,0,-2; up,2,1,1; up,3,-1,1) :- shape(triangle).
polygon(down,1,-1,-1; down,2,1,-1; down,3,0,2) :- shape(triangle).

spot(R,2*N+1+D) :- shape(triangle), outline(triangle,N), R = 1..N, D = 1-R..R-1.
spot(R,3*N+1+D; 2*N+1-R,3*N+1+D) :-
    shape(triangle), outline(hexagon,N), R = 1..N, D = 1-N-R..N+R-1.
