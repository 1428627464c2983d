% Which single typing error could have made a set of tiles unsolvable?
%
%   clingo encodings/tiles/repair.lp instances/tiles/hundespiel-mistyped.lp -n 0 --project
%     => SATISFIABLE
%
% Each tile gets further faces, 2K + F, for the errors K that its face F may have, and exactly one
% tile must show one. With --project each such repair appears once.

#include "../tiles/tiles.lp".
#include "../tiles/typos.lp".

typed(L) :- meant(_,_,_,_,L).
face(T,2*K+F,S,L) :- meant(T,F,K,S,L).
face(T,2*K+1,Across,M) :-
    meant(T,0,K,S,L), turn(flip), not back(T,1,_), across(S,Across), mirrors(L,M).

% Tiles that are equal only when one is turned over may have different repairs.
apart(T) :- tile(T), turn(flip), back(T,1,_).
apart(T) :- tile(T), turn(flip), mirror(_,_).

% A motion may be a symmetry of the set as typed, but not of the repaired one.
chiral.
broken(G) :- pin(_,_), motion(G,_,_,_,_), G != (0,0).

% mended(C,O): the tile on cell C cannot show O as it was typed.
mended(C,O) :- put(C,O), orientation(O,_,(F,_)), F > 1.
mended(C,O) :- put(C,O), pin(T,C,Turns,F), not gives(T,(F,Turns),O).
:- #count { C : mended(C,_) } != 1, not invalid(_).

% suspect(T,F): tile T could be the one that lies there, with its further face F up.
suspect(T,F) :- mended(C,O), gives(T,(F,Turns),O), pin(T,C,Turns,F\2).
suspect(T,F) :- mended(C,O), gives(T,(F,_),O), pin(T,C), not pin(T,C,_,_).
suspect(T,F) :- mended(C,O), gives(T,(F,_),O), not pin(_,C), not pin(T,_).
mistyped(T,F\2,F/2) :- suspect(T,F), back(T,1,_).
mistyped(T,0,F/2)   :- suspect(T,F), not back(T,1,_).

wrong_half(T,F,S,M)  :- mistyped(T,F,S), swap(T,F,S,M).
wrong_direction(T,F) :- mistyped(T,F,N+1), sides(N).

#project mistyped/3.
#show wrong_half/4.
#show wrong_direction/2.
