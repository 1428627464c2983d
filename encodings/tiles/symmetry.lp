% For speed: one layout of each class. This takes solutions away, so rules of your own need
% -c symmetry=off.
%
% What the symmetries of the board do to a layout, in the terms of common/symmetry.lp.

#include "../common/symmetry.lp".

% takes(G,Way,S,To,T): G takes slot S of a cell that points Way to slot T of one that points To.
takes(G,Way,S,To,T) :-
    motion(G,A,B,P,Q), arm(Way,S,X,Y), arm(To,T,U,V), 2*U = A*X+B*Y, 2*V = P*X+Q*Y.
seen((Turns,0),L,L) :- motion((Turns,0),_,_,_,_), label(L).
seen((Turns,1),L,M) :- motion((Turns,1),_,_,_,_), mirrors(L,M).

% becomes(G,Way,O,Image): G takes orientation O, on a cell that points Way, to Image.
moved(G,Way,O,T,M) :- takes(G,Way,S,_,T), G != (0,0), has(O,S,L), seen(G,L,M).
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

% Cells are compared in the order of the search, so that symmetric branches end early.
variable(I,C) :- step(I,C).
value(C,O) :- put(C,O), compared(G,_,D), carries(G,D,C).
value(C,O) :- put(C,O), compared(_,_,C).
image(G,C,O,D,Image) :-
    compared(G,_,C), carries(G,C,D), fits(C,O), pointing(C,Way), becomes(G,Way,O,Image).

% A cell agrees with the image only if its tile has a twin, or a symmetry of its own.
ambiguous(T) :- class(T,Class), copies(Class,N), N > 1.
ambiguous(T) :- repeated(T,_).
ties(N) :- N = #count { T : ambiguous(T) }.

#show unchanged/1.
