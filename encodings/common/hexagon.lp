% Flat-topped hexagonal cells, four units wide and two high. See board.lp for what a shape defines.
%
%       1 -1- 2
%     6/       \2
%     6         3      corners and sides
%     5\       /3
%       5 -4- 4
%
% In a compact figure the even columns lie half a cell lower. One whose cells are all on one
% colour of a chessboard is taken as a picture instead, with each row half a cell below the last.
%
%     .#.                .#.
%     ###    compact     #.#    the same seven cells
%     ###                .#.    as a picture
%                        #.#
%                        .#.

#defined outline/2.  % outline(Form,N): a hexagon, triangle or rhombus with sides of N cells

chequer(F,(R+K)\2) :- shape(hexagon), figure(F,R,K).
compact(F) :- chequer(F,0), chequer(F,1).

middle(F,R,K,3*K,2*R-K\2,0) :- shape(hexagon), figure(F,R,K), compact(F).
middle(F,R,K,3*K,R,0)       :- shape(hexagon), figure(F,R,K), not compact(F).
period(3*Columns,2*Rows) :- shape(hexagon), board(Rows,Columns).
rotation(6,1,-3,1,1) :- shape(hexagon).

pointing(C,up) :- shape(hexagon), cell(C).
polygon(up,1,-1,-1; up,2,1,-1; up,3,2,0; up,4,1,1; up,5,-1,1; up,6,-2,0) :- shape(hexagon).

figure(board,2*I+K,K) :- shape(hexagon), outline(triangle,N), K = 1..N, I = 0..N-K.
figure(board,2*I+K,K) :- shape(hexagon), outline(rhombus,N), K = 1..N, I = 0..N-1.
figure(board,2*I+J+2*N,J+N) :-
    shape(hexagon), outline(hexagon,N), I = 1-N..N-1, J = 1-N..N-1, |I+J| < N.
