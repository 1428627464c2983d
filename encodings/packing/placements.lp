% The ways in which each piece fits the board. It needs input.lp.

% -- Orientations ----------------------------------------------------------------------------------

% An orientation O is named by the motion that gives it.
orientation(P,(T,0)) :- piece(P), motion((T,0)).
orientation(P,(T,1)) :- piece(P), motion((T,1)), turn(flip).

% In space, a piece is also looked at in a mirror: see twin/2 below.
mirroring :- shape(cube), not turn(none).
in_mirror((0,1)) :- mirroring, not turn(flip).
seen(P,O) :- orientation(P,O).
seen(P,O) :- piece(P), in_mirror(O).

% moved(P,O,Point,Y): a cell of piece P, drawn at height Y, goes to that doubled point (Z,Y,X).
% part(P,O,Offset): the piece then has a cell at that offset from its anchor, the least point.
moved(P,O,(ZX*X+ZY*Y+ZZ*Z,YX*X+YY*Y+YZ*Z,XX*X+XY*Y+XZ*Z),Y) :-
    seen(P,O), matrix(O,(XX,XY,XZ),(YX,YY,YZ),(ZX,ZY,ZZ)), middle(piece(P),_,_,X,Y,Z).
anchor(P,O,Least) :- seen(P,O), Least = #min { Point : moved(P,O,Point,_) }.
part(P,O,((Z-W)/2,(Y-V)/2,(X-U)/2)) :- anchor(P,O,(W,V,U)), moved(P,O,(Z,Y,X),_).

% The anchor among triangles. It is drawn pointing down if Y\3 is 2, and each turn reverses that.
points_down(P,(T,F)) :-
    shape(triangle), anchor(P,(T,F),Point), moved(P,(T,F),Point,Y), (Y\3/2+T)\2 = 1.

% -- Classes ---------------------------------------------------------------------------------------

% Pieces of one shape are interchangeable. They form a class, named after the first of them.
% For speed, only orientations with the same checksum are compared.
checksum(P,O,(N,S)) :-
    seen(P,O), size(P,N),
    S = #sum { 61*Z+7*Y+X+X*Y\5,Z,Y,X : part(P,O,(Z,Y,X)); 1 : points_down(P,O) }.
same(P,O,Q,H) :-
    checksum(P,O,S), checksum(Q,H,S), (Q,H) <= (P,O), not in_mirror(O), not in_mirror(H),
    part(Q,H,Offset) : part(P,O,Offset).
repeats(P,O) :- same(P,O,Q,H), (Q,H) < (P,O).
class(P,Q)   :- same(P,(0,0),Q,_), not repeats(Q,(0,0)).
stock(Q,N)   :- class(Q,Q), N = #sum { M,P : class(P,Q), supply(P,M) }, N > 0.
pose(P,O)    :- stock(P,_), orientation(P,O), not repeats(P,O).

% -- Placements ------------------------------------------------------------------------------------

% step(Offset,C,D): cell D lies at that offset from cell C.
reach(Offset) :- pose(P,O), part(P,O,Offset).
site((Z,Y,X),C) :- centre(C,X,Y,Z).
step((W,V,U),C,D) :- reach((W,V,U)), centre(C,X,Y,Z), Point = (Z+W,Y+V,X+U), site(Point,D).
beyond(Offset,C) :- reach(Offset), cell(C), not step(Offset,C,_).

% fits(P,O,C): class P stays on the board in orientation O, with its anchor on cell C.
juts(P,O,C) :- pose(P,O), part(P,O,Offset), beyond(Offset,C).
juts(P,O,C) :- pose(P,O), points_down(P,O), pointing(C,up).
juts(P,O,C) :- shape(triangle), pose(P,O), not points_down(P,O), pointing(C,down).
fits(P,O,C) :- pose(P,O), cell(C), not juts(P,O,C).

% -- Which motions of the board take packings to packings ------------------------------------------

% A solid packing has a mirror image if each piece has a twin of the other hand, or is its own. So
% it is with flat pieces, and with the Soma cube.
twin(P,P) :- stock(P,_), turn(flip).
twin(P,Q) :-
    stock(P,N), checksum(P,(0,1),S), checksum(Q,H,S), pose(Q,H), stock(Q,N), not turn(flip),
    part(Q,H,Offset) : part(P,(0,1),Offset).
broken((T,1)) :- motion((T,1)), stock(P,_), not twin(P,_).

% becomes(G,P,Q): motion G makes a piece of class P one of class Q.
becomes((T,0),P,P) :- motion((T,0)), stock(P,_).
becomes((T,1),P,Q) :- motion((T,1)), twin(P,Q).

% A board of triangles that all point one way may have its centres kept, and not its cells.
broken((T,F)) :- shape(triangle), carries((T,F),C,D), pointing(C,Way), pointing(D,Way), T\2 = 1.

% Packings that leave different labels open are never the same.
broken(G) :- motion(G), G != (0,0), listed(_,_).
