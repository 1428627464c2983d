% What the symmetries of the board do to a packing, in the terms of common/symmetry.lp.

#include "../common/symmetry.lp".

% A packing is told by where each single piece lies, and by yes or no for the other placements.
% A single piece that has no symmetry of its own differs from each of its images, and so ends the
% comparison. The single piece with the fewest placements, the lead, is compared first.
single(P)    :- stock(P,1).
lopsided(P)  :- single(P), not repeats(P,G) : pose(P,G).
freedom(P,N) :- single(P), N = #count { G,R,K : fits(P,G,R,K) }.
lead(P)      :- lopsided(_), (_,P) = #min { (N,Q) : freedom(Q,N) }.

variable(1,P) :- lead(P).
variable(2,P) :- P = #min { Q : lopsided(Q) }, lopsided(P), lead(L), not lopsided(L).

% Without such a piece, everything is compared: the single pieces, then the other placements, cell
% by cell. That hinders the search for one packing, so -c compare=little leaves it out, and classes
% may then repeat.
#const compare = all.
thorough :- breaking(_), not lopsided(_), compare = all.
variable(N,P) :- thorough, freedom(P,F), N = #count { Q : freedom(Q,E), (E,Q) <= (F,P) }.

% upto(C,N): N variables come before those of cell C.
starts(C,P,G) :- thorough, fits(P,G,R,K), not single(P), cell(C,R,K).
starting(C,N) :- thorough, cell(C), N = #count { P,G : starts(C,P,G) }.
upto(1,N)     :- thorough, N = #count { P : single(P) }.
upto(C+1,N+M) :- upto(C,N), starting(C,M).
variable(N+M,(P,8*C+G)) :-
    upto(C,N), starts(C,P,G), M = #count { Q,H : starts(C,Q,H), (Q,H) <= (P,G) }.

ties(N) :- N = #count { I : variable(I,_) }.

% The placements that are compared, by number.
wanted(P) :- variable(_,(P;(P,_))), stock(P,_).
placement(P,8*C+G,G,R,K) :- wanted(P), fits(P,G,R,K), cell(C,R,K).

value(P,I)     :- placement(P,I,G,R,K), single(P), put(P,G,R,K).
value((P,I),1) :- placement(P,I,G,R,K), not single(P), put(P,G,R,K).
value((P,I),2) :- placement(P,I,G,R,K), not single(P), not put(P,G,R,K).

% swings(M,P,G,H,Y,X): motion M takes pose G to pose H, and its square (Y,X) to the first of H.
swung(M,P,G,(Y,X),(U*X+V*Y)/2,(A*X+B*Y)/2) :-
    breaking(M), motion(M,A,B,U,V), wanted(P), pose(P,G,Y,X), not repeats(P,G).
head(M,P,G,V,U) :- breaking(M), wanted(P), pose(P,G), (V,U) = #min { (B,A) : swung(M,P,G,_,B,A) }.
swings(M,P,G,H,Y,X) :- head(M,P,G,V,U), swung(M,P,G,(Y,X),V,U), pose(P,H), not repeats(P,H),
                       pose(P,H,B-V,A-U) : swung(M,P,G,_,B,A).

% becomes(M,P,I,J): motion M takes placement I of pile P to placement J.
becomes(M,P,I,8*D+H) :-
    placement(P,I,G,R,K), swings(M,P,G,H,Y,X), cell(C,R+Y,K+X), carries(M,C,D).

image(M,P,I,P,J)         :- becomes(M,P,I,J), single(P).
image(M,(P,I),V,(P,J),V) :- becomes(M,P,I,J), not single(P), V = 1..2.
