% The cells of a board.
%
% X runs to the right and Y down, each in a unit that keeps coordinates whole. A shape file, such
% as square.lp, defines:
%
%   position(Row,Column,X,Y)  the centre of that cell
%   pointing(C,Way)           cell C points up or down
%   polygon(Way,S,X,Y)        corner S of such a cell, from its centre; side S starts there
%   rotation(N,A,B,P,Q)       1/N of a circle, clockwise, takes (X,Y) to (AX+BY, PX+QY) / 2
%   period(X,Y)               the shifts after which a rectangular board repeats

#defined shape/1.  % shape(square), shape(triangle) or shape(hexagon)
#defined board/2.  % board(Rows,Columns): a full rectangle
#defined drawn/2.  % drawn(Row,Column): one cell of a board with any other outline

% Cells are numbered from 1 in reading order.
spot(1..Rows,1..Columns) :- board(Rows,Columns).
spot(R,K) :- drawn(R,K).
cells_above(R,N) :- spot(R,_), N = #count { S,K : spot(S,K), S < R }.
cell(N+M,R,K) :- spot(R,K), cells_above(R,N), M = #count { L : spot(R,L), L <= K }.
cell(C) :- cell(C,_,_).
cells(N) :- N = #count { C : cell(C) }.
centre(C,X,Y) :- cell(C,R,K), position(R,K,X,Y).
