% The turns and mirror images of a board. A motion (Way,Rows,Columns) keeps or flips the order of
% the rows and of the columns, and then may exchange the two, across the diagonal of a square board.
% The cells come from grid.lp, which the rules include.

mirror(N,keep,I,I)     :- board(Rows,Columns), N = (Rows;Columns), I = 1..N.
mirror(N,flip,I,N+1-I) :- mirror(N,keep,I,I).

% image(M,A,B): the motion M takes the cell A to B.
image((straight,V,H),A,B) :-
    board(Rows,Columns), at(R,C,A), mirror(Rows,V,R,R'), mirror(Columns,H,C,C'), at(R',C',B).
image((across,V,H),A,B) :- board(N,N), image((straight,V,H),A,S), at(R,C,S), at(C,R,B).

motion(M) :- image(M,_,_).
