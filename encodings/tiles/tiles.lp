% Tile matching: lay a tile on every cell of a board so that the labels that meet match.
%
%   clingo encodings/tiles/tiles.lp instances/tiles/hundespiel.lp -n 0
%     => 2 models
%   clingo encodings/tiles/tiles.lp instances/tiles/hundespiel.lp -n 0 -c symmetry=off
%     => 8 models
%   clingo encodings/tiles/tiles.lp instances/tiles/drive-ya-nuts.lp -n 0 \
%       --configuration=crafty --heuristic=Domain --trans-ext=no --contraction=10,decisionSeq
%     => 1 model
%
% The last call has the fastest options. The input is declared below and in the included files.
% Grounds to O(cells * tiles * poses * sides) rules.
%
% Shows place(C,T,Turns,Flipped): tile T lies on cell C, turned over if Flipped is 1 and then
% turned clockwise; and shows(C,S,L): the label at side or corner S of cell C. A symmetric
% solution also shows unchanged(G) for each motion G that takes it to itself.

#include "geometry.lp".
#include "looks.lp".
#include "rim.lp".
#include "order.lp".
#include "motions.lp".
#include "names.lp".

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
:- rim(L), surplus(N), #count{ C,S : shows(C,S,L), not outside(C,S) } > N.

% Generate: a look for every cell, and a label for the first slot of every joint.
{ put(C,V) } :- fits(C,V).
follows(D,T,C,S) :- joint(D,T,J), joint(C,S,J), (C,S) < (D,T).
first(C,S) :- joint(C,S,_), not follows(C,S,_,_).
offered(C,S,L) :- first(C,S), fits(C,V), has(V,S,L).
{ shows(C,S,L) : offered(C,S,L) } = 1 :- first(C,S).

% Define: the other slots of the joint show a label that matches.
several(L) :- mates(L,M), mates(L,K), M < K.
shows(D,T,M) :- follows(D,T,C,S), first(C,S), shows(C,S,L), mates(L,M), not several(L).
{ shows(D,T,M) : mates(L,M) } = 1 :- follows(D,T,C,S), first(C,S), shows(C,S,L), several(L).
:- follows(_,_,C,S), shows(C,S,L), not mates(L,_).

% Test: a cell shows the labels of its look, and a label needs a look that has it.
:- put(C,V), has(V,S,L), not shows(C,S,L).
:- shows(C,S,L), not put(C,V) : has(V,S,L).

% For speed: it follows that every cell has a look.
:- cell(C), not put(C,V) : fits(C,V).

% Labels tell looks apart, except where different tiles share a face.
alike(V,W) :- look(V,P,A), word(P,A,Word), word(Q,B,Word), P < Q, look(W,Q,B).
:- alike(V,W), put(C,V), put(C,W).

% No pile is overdrawn. For speed: without spare tiles, each is used up.
at(C,P) :- put(C,V), look(V,P,_).
:- copies(P,N), #count{ C : at(C,P) } > N.
:- copies(P,N), #count{ C : at(C,P) } < N, cells(K), #count{ T : tile(T) } <= K.
:- cells(K), #count{ T : tile(T) } < K.

#show place/4.
#show shows/3.
#show unchanged/1.
