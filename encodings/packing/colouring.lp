% Colouring arguments: shade some cells, and count how many of them the pieces can cover.
% It needs placements.lp.
%
%     . o # o
%     o # o #      a domino covers one # wherever it lies,
%     # o # o      so seven dominoes cover 7, but the board has 6
%     o # o .

% Pieces that are all different seldom give such an argument, so solvers try it only for copies.
colouring :- stock(_,N), N > 1.

% pattern(Name,W,V,U,M): the tint of a cell is W*Z + V*Y + U*X modulo M. Boxes are two units wide.
boxes :- colouring, 1 { shape(square; cube) }.
pattern(chessboard,1,1,1,4) :- boxes.
pattern(rows,0,1,0,4; columns,0,0,1,4) :- boxes.
pattern(layers,1,0,0,4) :- boxes, shape(cube).
pattern(diagonals(N,U),1,1,U,2*N) :- boxes, stock(P,_), size(P,N), 2 < N < 9, U = (1; N-1).

% This gives neighbours different tints: two among triangles, and three among hexagons.
pattern(alternate,0,1,0,3) :- colouring, not boxes.

tint(Name,C,(W*Z+V*Y+U*X)\M) :- pattern(Name,W,V,U,M), centre(C,X,Y,Z).
tint(Name,T) :- tint(Name,_,T).
shaded((Name,T),N) :- tint(Name,T), N = #count { C : tint(Name,C,T) }.

% meets(Name,P,O,A,Offset,T): with its anchor on tint A, that part of the piece lies on tint T.
meets(Name,P,O,A,(Z,Y,X),((A+W*Z+V*Y+U*X)\M+M)\M) :-
    pattern(Name,W,V,U,M), tint(Name,A), pose(P,O), part(P,O,(Z,Y,X)).
misses(Name,P,O,A) :- meets(Name,P,O,A,_,T), not tint(Name,T).

% takes(Shading,P,N): a piece of class P may cover N of the shaded cells.
takes((Name,T),P,N) :-
    tint(Name,T), tint(Name,A), pose(P,O), not misses(Name,P,O,A),
    N = #count { Offset : meets(Name,P,O,A,Offset,T) }.
range(S,P,Least,Most) :-
    takes(S,P,_), Least = #min { N : takes(S,P,N) }, Most = #max { N : takes(S,P,N) }.
least(S,N) :- shaded(S,_), N = #sum { M*Least,P : stock(P,M), range(S,P,Least,_) }.
most(S,N)  :- shaded(S,_), N = #sum { M*Most,P : stock(P,M), range(S,P,_,Most) }.

% If each piece covers always an even or always an odd number, the parity of the total is fixed.
any_parity(S) :- takes(S,P,N), range(S,P,Least,_), (N-Least)\2 = 1.
some_open :- spare(cells).
some_open :- listed(_,_).

refutes(S,too_few(N,L))  :- shaded(S,N), least(S,L), L > N, not spare(pieces).
refutes(S,too_many(N,M)) :- shaded(S,N), most(S,M), M < N, not some_open.
refutes(S,parity(N,Parity)) :-
    shaded(S,N), least(S,L), most(S,M), L < N < M, (N-L)\2 = 1, not any_parity(S),
    not spare(pieces), not some_open, (L\2,Parity) = (0,even; 1,odd).
