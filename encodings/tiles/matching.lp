% The heart of tiles.lp: put(C,V) says that cell C has look V. It needs the file of the shape.

#include "../tiles/geometry.lp".
#include "../tiles/looks.lp".
#include "../tiles/rim.lp".
#include "../tiles/order.lp".

#defined pin/2.  % pin(T,C): tile T lies on cell C
#defined pin/4.  % pin(T,C,Turns,Flipped): and it lies just so

% Define: the looks that pins and the rim leave to each cell.
pin(T,C) :- pin(T,C,_,_).
pinned(C,V) :- pin(T,C,Turns,Flipped), gives(T,(F,Turns),V), F\2 = Flipped.
pinned(C,V) :- pin(T,C), not pin(T,C,_,_), gives(T,_,V).

barred(C,V) :- pin(_,C), look(V,_,_), not pinned(C,V).
barred(C,V) :- rim(L), outside(C,S), look(V,_,_), not has(V,S,L).
fits(C,V) :- cell(C), look(V,_,_), not barred(C,V).

% For speed: the rim label lies inside only as often as the tiles have it to spare.
barred(C,V) :- rim(L), surplus(N), N <= 0, joint(C,S,_), not outside(C,S), has(V,S,L).
:- rim(L), surplus(N), #count { C,S : shows(C,S,L), not outside(C,S) } > N.

% Generate: a look for every cell.
{ put(C,V) : fits(C,V) } >= 1 :- cell(C).
shows(C,S,L) :- put(C,V), has(V,S,L).

% Test: the labels that meet match.
welcomes(D,T,L) :- shows(D,T,M), mates(L,M).
:- meets(C,S,D,T), shows(C,S,L), not welcomes(D,T,L).

% Test: a slot shows one label. For speed: where no label has two mates, the first slot of a joint
% speaks for the others.
:- joint(C,S,_), not follows(C,S), 2 { shows(C,S,L) }.
several :- mates(L,M), mates(L,K), M < K.
follows(D,T) :- meets(C,S,D,T), (C,S) < (D,T), not several.

% That leaves a cell one look, unless different tiles share a face.
alike(V,W) :- look(V,P,A), word(P,A,Word), word(Q,B,Word), P < Q, look(W,Q,B).
:- alike(V,W), put(C,V), put(C,W).

% Test: no pile is overdrawn. For speed: without spare tiles, each is used up.
at(C,P) :- put(C,V), look(V,P,_).
spare :- cells(K), #count { T : tile(T) } > K.
:- copies(P,N), spare, { at(C,P) } > N.
:- copies(P,N), not spare, { at(C,P) } != N.

#show.
