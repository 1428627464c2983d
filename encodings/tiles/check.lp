% Checks an answer: add its place/4 atoms, and any shows/3 atoms, to the instance as facts.
% Shows problem/1 for each fault. It shares only the geometry with the solver.

#include "../tiles/input.lp".
#include "../tiles/geometry.lp".

#defined place/4.
#defined shows/3.

problem(empty(C)) :- cell(C), not place(C,_,_,_).
message(empty,"cell {0} has no tile").

problem(crowded(C)) :- cell(C), 2 { place(C,T,Turns,F) }.
message(crowded,"cell {0} has more than one tile").

problem(no_cell(C)) :- place(C,_,_,_), not cell(C).
message(no_cell,"there is no cell {0}").

problem(no_tile(C,T)) :- place(C,T,_,_), not tile(T,1,_).
message(no_tile,"cell {0}: there is no tile {1}").

problem(reused(T,C,D)) :- place(C,T,_,_), place(D,T,_,_), C < D.
message(reused,"tile {0} lies on both cell {1} and cell {2}").

problem(turns(C,Turns)) :- place(C,_,Turns,_), not side(Turns+1).
message(turns,"cell {0}: a tile cannot have {1} turns").

problem(turned(C)) :- place(C,_,Turns,_), Turns != 0, turn(none).
message(turned,"cell {0}: the tile is turned, which turn: none forbids").

problem(flipped(C)) :- place(C,_,_,F), F != 0, not turn(flip).
message(flipped,"cell {0}: the tile is flipped, which needs turn: flip").

problem(flips(C,F)) :- place(C,_,_,F), F != 0, F != 1.
message(flips,"cell {0}: flipped is 0 or 1, not {1}").

problem(pin(T,C)) :- pin(T,C), not place(C,T,_,_).
problem(pin(T,C)) :- pin(T,C,Turns,F), not place(C,T,Turns,F).
message(pin,"tile {0} does not lie on cell {1} as it is pinned").

% The labels of the upper face, before and after turning.
swapped(L,M; M,L) :- mirror(L,M).
swapped(L,L) :- tile(_,_,L), not mirror(L,_), not mirror(_,L).
upper(C,S,L) :- place(C,T,_,0), tile(T,S,L).
upper(C,S,L) :- place(C,T,_,1), back(T,S,L).
upper(C,S,M) :-
    place(C,T,_,1), not back(T,1,_), tile(T,From,L), swapped(L,M), arm(up,From,X,Y), arm(up,S,-X,Y).
lying(C,(S+Turns-1)\N+1,L) :- upper(C,S,L), place(C,_,Turns,_), side(Turns+1), sides(N).

good(L,L) :- lying(_,_,L), meet(corners).
good(L,L) :- lying(_,_,L), match(equal).
good(L,M; M,L) :- match(L,M), not meet(corners).
good(L,M) :- half(L,P,H), half(M,P,I), H != I, not meet(corners).

text(L,Text) :- label(L,Text).
text(L,L) :- lying(_,_,L), not label(L,_).

problem(mismatch(C,A,D,B)) :-
    meets(C,S,D,T), (C,S) < (D,T), lying(C,S,L), lying(D,T,M), not good(L,M), text(L,A), text(M,B).
message(mismatch,"'{1}' on cell {0} meets '{3}' on cell {2}").

problem(rim(C,A)) :- outside(C,S), lying(C,S,L), rim(M), L != M, text(L,A).
message(rim,"cell {0} has '{1}' on the rim").

problem(labels(C)) :- shows(C,S,L), not lying(C,S,L).
problem(labels(C)) :- shows(C,_,_), lying(C,S,L), not shows(C,S,L).
message(labels,"cell {0}: the labels are not those of its tile, turned that way").

#show problem/1.
