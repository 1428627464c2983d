% Triangular cells, two units wide and three high. See board.lp for what a shape defines.
%
%         1       1 --1-- 2
%       3/ \1      3\   /2      corners and sides
%      3 -2- 2        3
%
% The cell in row R and column K points up if R + K is even.

#defined outline/2.   % outline(Form,N): a hexagon, triangle or rhombus with sides of N cells
#defined inverted/1.  % inverted(F): in figure F it points down instead

middle(F,R,K,K,3*R-(R+K)\2,0)     :- shape(triangle), figure(F,R,K), not inverted(F).
middle(F,R,K,K+1,3*R-(R+K+1)\2,0) :- shape(triangle), figure(F,R,K), inverted(F).
period(Columns,3*Rows) :- shape(triangle), board(Rows,Columns).
rotation(6,1,-1,3,1) :- shape(triangle).

pointing(C,up)   :- shape(triangle), centre(C,_,Y), Y\3 = 0.
pointing(C,down) :- shape(triangle), centre(C,_,Y), Y\3 != 0.
polygon(up,1,0,-2; up,2,1,1; up,3,-1,1) :- shape(triangle).
polygon(down,1,-1,-1; down,2,1,-1; down,3,0,2) :- shape(triangle).

figure(board,R,2*N+1+D) :- shape(triangle), outline(triangle,N), R = 1..N, D = 1-R..R-1.
figure(board,R,R+D)     :- shape(triangle), outline(rhombus,N), R = 1..N, D = 1..2*N.
figure(board,R,3*N+1+D; board,2*N+1-R,3*N+1+D) :-
    shape(triangle), outline(hexagon,N), R = 1..N, D = 1-N-R..N+R-1.
