% What looks wrong with a set of tiles, before any search.
%
%   clingo encodings/tiles/doubts.lp instances/tiles/hundespiel.lp
%     => SATISFIABLE

#include "../tiles/input.lp".
#include "../tiles/geometry.lp".
#include "../tiles/orientations.lp".
#include "../tiles/rim.lp".

% lonely(T,L): label L of tile T has no partner on any other tile.
bears(T,L) :- face(T,_,_,L).
partnered(T,L) :- bears(T,L), mates(L,M), bears(U,M), U != T.
written(T,L) :- tile(T,_,L).
written(T,L) :- back(T,_,L), turn(flip).
lonely(T,L) :- written(T,L), not partnered(T,L), not rim(L).

shortage(-N) :- surplus(N), N < 0.

#show lonely/2.
#show shortage/1.
