% What the symmetries of the board do to a layout, in the terms of common/symmetry.lp.

#include "../common/symmetry.lp".

% takes(G,Way,S,To,T): G takes slot S of a cell that points Way to slot T of one that points To.
takes(G,Way,S,To,T) :-
    motion(G,A,B,P,Q), arm(Way,S,X,Y), arm(To,T,U,V), 2*U = A*X+B*Y, 2*V = P*X+Q*Y.
seen((Turns,0),L,L) :- motion((Turns,0),_,_,_,_), label(L).
seen((Turns,1),L,M) :- motion((Turns,1),_,_,_,_), mirrors(L,M).

% becomes(G,Way,V,W): G takes look V, on a cell that points Way, to look W.
moved(G,Way,V,T,M) :- takes(G,Way,S,_,T), G != (0,0), has(V,S,L), seen(G,L,M).
becomes(G,Way,V,W) :-
    moved(G,Way,V,1,First), look(V,P,_), look(W,P,_), has(W,1,First),
    has(W,S,L) : moved(G,Way,V,S,L).

% A motion is no symmetry if it takes a cell off its outline, or a torus off its axes,
broken(G) :- carries(G,C,D), pointing(C,Way), pointing(D,To), not takes(G,Way,1,To,_).
broken(G) :- wrap, motion(G,A,B,_,_), A*B != 0.

% if it does not take pins to pins,
broken(G) :- carries(G,C,D), pinned(C,_), not pinned(D,_).
broken(G) :- carries(G,C,D), pinned(C,V), pointing(C,Way), becomes(G,Way,V,W), not pinned(D,W).

% or if it turns the board over, and the underside is not the mirror image of a solution.
lopsided :- turn(flip), back(T,1,_), not plain(T).
lopsided :- mates(L,M), mirrors(L,A), mirrors(M,B), not mates(A,B).
lopsided :- rim(L), mirrors(L,M), L != M.
plain(T) :- back(T,1,_), turns(Turns), laid(T,(1,Turns),S,L) : reversed(T,S,L).
broken((Turns,1)) :- lopsided, motion((Turns,1),_,_,_,_).

% Cells are compared in the order of the search, so that symmetric branches end early.
variable(I,C) :- step(I,C).
value(C,V) :- put(C,V), compared(G,_,D), carries(G,D,C).
value(C,V) :- put(C,V), compared(_,_,C).
image(G,C,V,D,W) :-
    compared(G,_,C), carries(G,C,D), fits(C,V), pointing(C,Way), becomes(G,Way,V,W).

% A cell agrees with the image only if its tile has a twin, or a symmetry of its own.
ambiguous(T) :- pile(T,P), copies(P,N), N > 1.
ambiguous(T) :- repeated(T,_).
ties(N) :- N = #count { T : ambiguous(T) }.

#show unchanged/1.
