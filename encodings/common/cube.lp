% Cubic cells, two units wide. See board.lp for what a shape defines, and motions.lp for matrix/4.
%
% A solid is drawn layer by layer, so each of its rows is a pair (Layer,Row).

#defined board/3.  % board(Layers,Rows,Columns): a full box

figure(board,(1..Layers,1..Rows),1..Columns) :- board(Layers,Rows,Columns).

middle(F,(L,R),K,2*K,2*R,2*L) :- shape(cube), figure(F,(L,R),K).
rotation(4,0,-2,2,0) :- shape(cube).

% There are 24 rotations: the four of a square, each also upside down, and each of those eight
% turned about a diagonal of the cube once and twice, which permutes the axes.
matrix((T+4,F),(A,B,0),(-P,-Q,0),(0,0,-2)) :- shape(cube), motion((T,F),A,B,P,Q), not turn(none).
matrix((T+8,F),Y,Z,X) :- shape(cube), matrix((T,F),X,Y,Z), T < 16, not turn(none).
