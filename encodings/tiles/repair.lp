% Which single typing error could have made a set of tiles unsolvable?
%
%   clingo encodings/tiles/repair.lp instances/tiles/hundespiel-mistyped.lp -n 0 --project
%     => SATISFIABLE
%
% Each tile gets further faces, 2K + F, for the ways K in which its face F may have been mistyped,
% and exactly one tile must show one. With --project each such repair appears once.

#include "../tiles/tiles.lp".

written(T,0,S,L) :- tile(T,S,L).
written(T,1,S,L) :- back(T,S,L), turn(flip).

% Ways 1 to N: that side has the wrong half.
opposite(L,M) :- half(L,P,H), half(M,P,3-H).
opposite(L,M; M,L) :- match(L,M), L != M.
swap(T,F,K,M) :- written(T,F,K,L), opposite(L,M), #count { X : opposite(L,X) } = 1.
meant(T,F,K,K,M) :- swap(T,F,K,M).
meant(T,F,K,S,L) :- swap(T,F,K,_), written(T,F,S,L), S != K.

% Way N + 1: the labels were typed the wrong way round the tile.
meant(T,F,N+1,(N+1-S)\N+1,L) :- written(T,F,S,L), sides(N).

typed(L) :- meant(_,_,_,_,L).
face(T,2*K+F,S,L) :- meant(T,F,K,S,L).
face(T,2*K+1,Across,M) :-
    meant(T,0,K,S,L), turn(flip), not back(T,1,_), across(S,Across), mirrors(L,M).
lopsided.

mended(C,V) :- put(C,V), look(V,_,(F,_)), F > 1.
:- #count { C : mended(C,_) } != 1.

% Any tile of the pile that could lie there may be the mistyped one.
suspect(T,V) :- mended(C,V), pin(T,C).
suspect(T,V) :- mended(C,V), not pin(_,C), gives(T,_,V), not pin(T,_).
mistyped(T,F\2,F/2) :- suspect(T,V), gives(T,(F,_),V), back(T,1,_).
mistyped(T,0,F/2) :- suspect(T,V), gives(T,(F,_),V), not back(T,1,_).

wrong_half(T,F,S,M) :- mistyped(T,F,S), swap(T,F,S,M).
wrong_direction(T,F) :- mistyped(T,F,N+1), sides(N).

#project mistyped/3.
#show wrong_half/4.
#show wrong_direction/2.
