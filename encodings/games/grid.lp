% A rectangular board. Cells are numbered from 0 in reading order, so that a direction is a
% constant offset, which the kernel turns into a shift.

#defined size/1.  % size(N): the board has N rows and N columns
#defined size/2.  % size(Rows,Columns)

board(N,N)          :- size(N).
board(Rows,Columns) :- size(Rows,Columns).

at(Row,Col,(Row-1)*Columns+Col-1) :- board(Rows,Columns), Row = 1..Rows, Col = 1..Columns.
cell(C) :- at(_,_,C).

direction((Y,X)) :- Y = -1..1, X = -1..1, (Y,X) != (0,0).
opposite((Y,X),(-Y,-X)) :- direction((Y,X)).
axis(D) :- opposite(D,E), D > E.

% step(D,A,B): B is next to A in the direction D. row(D,A,B,C): so is C to B.
step((Y,X),A,B) :- direction((Y,X)), at(Row,Col,A), at(Row+Y,Col+X,B).
row(D,A,B,C)    :- step(D,A,B), step(D,B,C).
