% The cells of a board.
%
% A figure is a drawing in rows and columns: the board, or a piece. X runs to the right, Y down and
% Z away, each in a unit that keeps coordinates whole. A shape file, such as square.lp, defines:
%
%   middle(F,Row,Column,X,Y,Z)  the centre of that cell of figure F
%   pointing(C,Way)             cell C points up or down
%   polygon(Way,S,X,Y)          corner S of such a cell, from its centre; side S starts there
%   rotation(N,A,B,P,Q)         1/N of a circle, clockwise, takes (X,Y) to (AX+BY, PX+QY) / 2
%   period(X,Y)                 the shifts after which a rectangular board repeats

#defined shape/1.  % shape(square), shape(triangle), shape(hexagon) or shape(cube)
#defined board/2.  % board(Rows,Columns): a full rectangle
#defined drawn/2.  % drawn(Row,Column): one cell of a board with any other outline
#defined gap/2.    % gap(Row,Column): this cell is taken out of the board again

figure(board,1..Rows,1..Columns) :- board(Rows,Columns).
figure(board,R,K) :- drawn(R,K).
spot(R,K) :- figure(board,R,K), not gap(R,K).

% Cells are numbered from 1 in reading order.
cells_above(R,N) :- spot(R,_), N = #count { S,K : spot(S,K), S < R }.
cell(N+M,R,K) :- spot(R,K), cells_above(R,N), M = #count { L : spot(R,L), L <= K }.
cell(C) :- cell(C,_,_).
cells(N) :- N = #count { C : cell(C) }.
centre(C,X,Y,Z) :- cell(C,R,K), middle(board,R,K,X,Y,Z).
centre(C,X,Y) :- centre(C,X,Y,_).
