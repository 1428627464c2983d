% For speed: the order of the search. It needs --heuristic=Domain.

#include "../packing/sweep.lp".

% A single piece has no equal, and is always used. An asymmetric one differs from all its images.
single(P)       :- stock(P,1), not spare(pieces).
solid_mirrors   :- symmetry((_,1)), not turn(flip).
asymmetric(P)   :- single(P), not solid_mirrors, not repeats(P,O) : orientation(P,O).
placements(P,N) :- single(P), N = #count { O,C : fits(P,O,C) }.

% Then the single piece with the fewest placements leads: it is laid first, so that symmetric
% branches end at once. In space that pays even though few pieces are asymmetric.
has_lead :- asymmetric(_).
has_lead :- single(_), shape(cube).
lead(P) :- has_lead, (_,P) = #min { (N,Q) : placements(Q,N) }.

end(N) :- cell(_), N = #max { Rank : rank(along,_,Rank) }.
#heuristic put(P,O,C) : fits(P,O,C), lead(P), end(N). [N+1@1,true]

% After it, always fill the first open cell. front(P,O,Offset): the part that the sweep meets first.
ahead((Z,Y,X),W*Z+V*Y+U*X) :-
    reach((Z,Y,X)), stride(along,z,W), stride(along,y,V), stride(along,x,U).
front(P,O,Offset) :- pose(P,O), (_,Offset) = #min { (N,Each) : part(P,O,Each), ahead(Each,N) }.

#heuristic put(P,O,C) : fits(P,O,C), front(P,O,Offset), step(Offset,C,D), rank(along,D,Rank),
           end(N). [N-Rank+1,true]

% Of pieces with copies, those with few orientations go first: the handy ones are for the end.
poses(P,N) :- stock(P,M), M > 1, N = #count { O : pose(P,O) }.
#heuristic put(P,O,C) : fits(P,O,C), poses(P,N). [49-N,init]

% For the fullest packing, first try to use every piece.
#heuristic used(P,I) : spare(cells), end(N). [N+2,true]
