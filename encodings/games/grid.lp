% A square board. Cells are numbered from 0 in reading order, so that a direction is a constant
% offset, which the kernel turns into a shift.

#defined size/1.  % size(N): the board has N rows and N columns

at(Row,Col,(Row-1)*N+Col-1) :- size(N), Row = 1..N, Col = 1..N.
cell(C) :- at(_,_,C).

direction((Y,X)) :- Y = -1..1, X = -1..1, (Y,X) != (0,0).
opposite((Y,X),(-Y,-X)) :- direction((Y,X)).
axis(D) :- opposite(D,E), D > E.

% step(D,A,B): B is next to A in the direction D. row(D,A,B,C): so is C to B.
step((Y,X),A,B) :- direction((Y,X)), at(Row,Col,A), at(Row+Y,Col+X,B).
row(D,A,B,C)    :- step(D,A,B), step(D,B,C).
