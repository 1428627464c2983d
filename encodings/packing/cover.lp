% Packing as an exact cover: see common/exact_cover.lp. An option is a placement of a piece. It
% covers its cells, which are items by their numbers, and its class of equal pieces.

#include "../packing/input.lp".
#include "../packing/placements.lp".
#include "../packing/sweep.lp".
#include "../packing/areas.lp".
#include "../packing/colouring.lp".

exactly(C,1)        :- cell(C).
exactly(piece(P),N) :- stock(P,N), not spare(pieces).
at_most(piece(P),N) :- stock(P,N), spare(pieces).

covers(put(P,O,C),piece(P)) :- fits(P,O,C).
covers(put(P,O,C),D)        :- fits(P,O,C), part(P,O,Offset), step(Offset,C,D).

% An open cell is an option too: one of each list, or as many as the pieces leave.
exactly(list(I),1)      :- listed(I,_).
exactly(spare,N-A)      :- spare(cells), room(N), area(A), N >= A.
covers(open(C),list(I)) :- listed(I,C).
covers(open(C),spare)   :- exactly(spare,_), cell(C).
covers(open(C),C)       :- listed(_,C).
covers(open(C),C)       :- exactly(spare,_), cell(C).

% The search does not optimise.
unsuited :- spare(pieces), spare(cells).

% For speed: an item without options ends the search at once.
exactly(impossible,1) :- reason(area(_,_)).
exactly(impossible,1) :- refutes(_,_).

maps(G,C,D)               :- symmetry(G), G != (0,0), carries(G,C,D).
maps(G,piece(P),piece(Q)) :- symmetry(G), becomes(G,P,Q), P != Q.

order(Name,C,Rank) :- rank(Name,C,Rank).

% Which of several equal pieces lies where is for packing.lp to say.
#const listing = 1.
incomplete :- stock(_,N), N > 1.
incomplete :- class(P,Q), P != Q.
gives(put(P,O,C),put(P,O,C)) :- listing = 1, incomplete, fits(P,O,C).
gives(put(P,O,C),cover(R,K,P)) :-
    listing = 1, not incomplete, fits(P,O,C), part(P,O,Offset), step(Offset,C,D), cell(D,R,K).
