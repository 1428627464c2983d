% What the motions of the board do to tiles, and which of them are symmetries of the puzzle.

% takes(G,Way,S,To,T): G takes slot S of a cell that points Way to slot T of one that points To.
takes(G,Way,S,To,T) :-
    motion(G,A,B,P,Q), arm(Way,S,X,Y), arm(To,T,U,V), 2*U = A*X+B*Y, 2*V = P*X+Q*Y.
seen((Turns,0),L,L) :- motion((Turns,0),_,_,_,_), label(L).
seen((Turns,1),L,M) :- motion((Turns,1),_,_,_,_), mirrors(L,M).

% becomes(G,Way,O,Image): G takes orientation O, on a cell that points Way, to Image.
#defined moves_every_tile/0.
followed(O) :- pinned(_,O).
followed(O) :- orientation(O,_,_), moves_every_tile.
moved(G,Way,O,T,M) :- takes(G,Way,S,_,T), G != (0,0), followed(O), has(O,S,L), seen(G,L,M).
becomes(G,Way,O,Image) :-
    moved(G,Way,O,1,First), orientation(O,Class,_), orientation(Image,Class,_),
    has(Image,1,First), has(Image,S,L) : moved(G,Way,O,S,L).

% A motion is no symmetry if it takes a cell off its outline, or a torus off its axes,
broken(G) :- carries(G,C,D), pointing(C,Way), pointing(D,To), not takes(G,Way,1,To,_).
broken(G) :- wrap, motion(G,A,B,_,_), A*B != 0.

% if it does not take pins to pins,
broken(G) :- carries(G,C,D), pinned(C,_), not pinned(D,_).
broken(G) :-
    carries(G,C,D), pinned(C,O), pointing(C,Way), becomes(G,Way,O,Image), not pinned(D,Image).

% or if it turns the board over, and the underside is not the mirror image of a solution.
chiral :- turn(flip), back(T,1,_), not plain(T).
chiral :- mates(L,M), mirrors(L,A), mirrors(M,B), not mates(A,B).
chiral :- rim(L), mirrors(L,M), L != M.
plain(T) :- back(T,1,_), turns(Turns), laid(T,(1,Turns),S,L) : reversed(T,S,L).
broken((Turns,1)) :- chiral, motion((Turns,1),_,_,_,_).
