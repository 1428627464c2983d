% Flat-topped hexagonal cells, four units wide and two high. See board.lp for what a shape defines.
%
%       1 -1- 2
%     6/       \2
%     6         3      corners and sides
%     5\       /3
%       5 -4- 4
%
% In a compact board the even columns lie half a cell lower. A board whose cells are all on one
% colour of a chessboard is taken as a picture instead, with each row half a cell below the last.
%
%     .#.                .#.
%     ###    compact     #.#    the same seven cells
%     ###                .#.    as a picture
%                        #.#
%                        .#.

#defined outline/2.  % outline(hexagon,N) or outline(triangle,N): a board with sides of N cells

chequer((R+K)\2) :- shape(hexagon), spot(R,K).
compact :- chequer(0), chequer(1).

position(R,K,3*K,2*R-K\2) :- shape(hexagon), spot(R,K), compact.
position(R,K,3*K,R)       :- shape(hexagon), spot(R,K), not compact.
period(3*Columns,2*Rows) :- shape(hexagon), board(Rows,Columns).
rotation(6,1,-3,1,1) :- shape(hexagon).

pointing(C,up) :- shape(hexagon), cell(C).
polygon(up,1,-1,-1; up,2,1,-1; up,3,2,0; up,4,1,1; up,5,-1,1; up,6,-2,0) :- shape(hexagon).

spot(2*I+K,K) :- shape(hexagon), outline(triangle,N), K = 1..N, I = 0..N-K.
spot(2*I+J+2*N,J+N) :- shape(hexagon), outline(hexagon,N), I = 1-N..N-1, J = 1-N..N-1, |I+J| < N.
