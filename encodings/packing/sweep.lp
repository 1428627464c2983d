% For speed: orders in which to fill the cells. A narrow front shows dead ends soonest, so a board
% is swept along its length. It needs input.lp.

% coordinate(C,Axis,V): the layer (z), row (y) or column (x) of a cell.
coordinate(C,x,K) :- cell(C,_,K).
coordinate(C,y,R; C,z,1) :- cell(C,R,_), not shape(cube).
coordinate(C,y,R; C,z,L) :- cell(C,(L,R),_).
extent(Axis,N) :- coordinate(_,Axis,_), N = #count { V : coordinate(_,Axis,V) }.

% Two triangles of a row take the room of one. Of axes that are equally long, x counts as shortest.
length(x,(N+1)/2) :- extent(x,N), shape(triangle).
length(Axis,N)    :- extent(Axis,N), not shape(triangle).
length(Axis,N)    :- extent(Axis,N), Axis != x.
longer(A,B) :- length(A,M), length(B,N), (M,A) > (N,B).

% sweep(Name,A,B,D): slowest along A, fastest along D. If two axes are nearly as long, try both.
sweep(along,A,B,D)  :- longer(A,B), longer(B,D).
sweep(across,B,A,D) :- sweep(along,A,B,D), length(A,M), length(B,N), 2*M < 3*N.

% stride(Name,Axis,N): one step along that axis is N steps of the sweep.
last(Axis,N) :- extent(Axis,_), N = #max { V : coordinate(_,Axis,V) }.
stride(Name,D,1; Name,B,N; Name,A,M*N) :- sweep(Name,A,B,D), last(B,M), last(D,N).
rank(Name,C,Z*W+Y*V+X*U) :-
    stride(Name,z,W), stride(Name,y,V), stride(Name,x,U),
    coordinate(C,z,Z), coordinate(C,y,Y), coordinate(C,x,X).
