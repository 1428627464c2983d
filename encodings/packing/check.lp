% Checks a packing: each copy has its piece's shape, and together they cover the board.
% Add its cover/3 and copy/3 atoms to the instance as facts. Shows problem/1 for each fault.
% It does not ask whether there is a fuller packing.

#include "../packing/input.lp".

#defined cover/3.
#defined copy/3.

mentioned(R,K) :- spot(R,K).
mentioned(R,K) :- cover(R,K,_).
mentioned(R,K) :- copy(R,K,_).
in_layer((L,R),K) :- mentioned((L,R),K).
place(R,K,flat(R,K))        :- mentioned(R,K), not in_layer(R,K).
place((L,R),K,solid(L,R,K)) :- in_layer((L,R),K).
message(flat,"row {0}, column {1}").
message(solid,"layer {0}, row {1}, column {2}").

problem(empty(At)) :-
    cell(C,R,K), not cover(R,K,_), not spare(cells), not listed(_,C), place(R,K,At).
message(empty,"{0} is not covered").

problem(outside(At)) :- place(R,K,At), not figure(board,R,K).
message(outside,"{0} is not on the board").

problem(closed(Label)) :- leave(Label), label(R,K,Label), mentioned(R,K).
message(closed,"the cell {0} must stay open").

problem(list(I,N)) :-
    leave(I,_), N = #count { R,K : leave(I,Label), label(R,K,Label), not cover(R,K,_) }, N != 1.
message(list,"{1} cells of item {0} of leave are open, not one").

problem(crowded(At)) :- cover(R,K,P), cover(R,K,Q), P < Q, place(R,K,At).
problem(crowded(At)) :- copy(R,K,A), copy(R,K,B), A < B, place(R,K,At).
message(crowded,"{0} is covered twice").

problem(unknown(At)) :- cover(R,K,P), not piece(P), place(R,K,At).
message(unknown,"{0} holds no known piece").

% laid(P,A,R,K): copy A of piece P covers this cell.
laid(P,A,R,K) :- cover(R,K,P), copy(R,K,A).
laid(P,0,R,K) :- cover(R,K,P), not copy(R,K,_).
laid(P,M) :- piece(P), M = #count { A : laid(P,A,_,_) }.

problem(copies(Name,M,N)) :- supply(P,N), called(P,Name), laid(P,M), M > N.
problem(copies(Name,M,N)) :- supply(P,N), called(P,Name), laid(P,M), M < N, not spare(pieces).
message(copies,"there are {1} of piece {0}, not {2}").

% The points of a figure are the centres of its cells, and the corners of triangles, which tell a
% single ^ from a v. They are doubled below, as the matrices are.
dot(F,R,K,X,Y,Z) :- middle(F,R,K,X,Y,Z).
dot(F,R,K,X+U,Y+V,0) :- shape(triangle), middle(F,R,K,X,Y,0), Y\3 = 0, polygon(up,_,U,V).
dot(F,R,K,X+U,Y+V,0) :- shape(triangle), middle(F,R,K,X,Y,0), Y\3 != 0, polygon(down,_,U,V).

point(P,A,(2*X,2*Y,2*Z)) :- laid(P,A,R,K), dot(board,R,K,X,Y,Z).
oriented(P,G,(XX*X+XY*Y+XZ*Z,YX*X+YY*Y+YZ*Z,ZX*X+ZY*Y+ZZ*Z)) :-
    dot(piece(P),_,_,X,Y,Z), matrix(G,(XX,XY,XZ),(YX,YY,YZ),(ZX,ZY,ZZ)).

% A copy is right if some orientation, shifted so that their least points coincide, is all of it.
start(P,A,Least)  :- point(P,A,_), Least = #min { Point : point(P,A,Point) }.
origin(P,G,Least) :- oriented(P,G,_), Least = #min { Point : oriented(P,G,Point) }.
right(P,A) :-
    start(P,A,(X,Y,Z)), origin(P,G,(U,V,W)), size(P,N), #count { R,K : laid(P,A,R,K) } = N,
    point(P,A,(I-U+X,J-V+Y,L-W+Z)) : oriented(P,G,(I,J,L)).

problem(shape(Name,At)) :-
    laid(P,A,_,_), called(P,Name), not right(P,A),
    (R,K) = #min { (S,L) : laid(P,A,S,L) }, place(R,K,At).
message(shape,"piece {0} at {1} has the wrong shape").

#show problem/1.
