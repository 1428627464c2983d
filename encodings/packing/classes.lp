% What the symmetries of the board do to a packing, in the terms of common/symmetry.lp.

#include "../common/symmetry.lp".

% A packing is told by where each single piece lies, and by yes or no for the other placements.
single(P) :- stock(P,1).
part((0,N,P),P)     :- single(P), N = #count { I : fits(P,I) }.
part((1,P,I),(P,I)) :- fits(P,I), not single(P).

value(P,I)     :- put(P,I), single(P), variable(_,P).
value((P,I),1) :- put(P,I), variable(_,(P,I)).
value((P,I),2) :- not put(P,I), variable(_,(P,I)).

% becomes(G,P,I,J): motion G takes placement I of pile P to placement J.
wanted(P) :- variable(_,(P;(P,_))), stock(P,_).
lands(G,P,I,D)   :- breaking(G), wanted(P), covers(P,I,C), carries(G,C,D).
first(G,P,I,D)   :- lands(G,P,I,D), D <= E : lands(G,P,I,E).
rival(G,P,I,J)   :- first(G,P,I,D), J = 8*D..8*D+7, fits(P,J).
becomes(G,P,I,J) :- rival(G,P,I,J), covers(P,J,D) : lands(G,P,I,D).
image(G,P,I,P,J)         :- becomes(G,P,I,J), single(P).
image(G,(P,I),V,(P,J),V) :- becomes(G,P,I,J), not single(P), V = 1..2.

% Compare the piece with the fewest placements first. A single piece that has no symmetry of its
% own differs from each of its images, and so ends the comparison.
lopsided(P) :- single(P), not repeats(P,G) : pose(P,G).
lead(P)     :- lopsided(_), (0,_,P) = #min { Rank : part(Rank,_) }.
variable(1,P) :- lead(P).
variable(2,P) :- P = #min { Q : lopsided(Q) }, lopsided(P), lead(L), not lopsided(L).
variable(N,X) :- not lopsided(_), breaking(_), part(Rank,X), N = #count { R : part(R,_), R <= Rank }.
ties(N) :- N = #count { I : variable(I,_) }.
