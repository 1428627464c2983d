% The games of an explicit tree: each way from the root to a leaf, as line(M,T).
%
%   clingo encodings/tree/games.lp instances/tree/three-by-three.lp -n 0
%     => 9 models

#include "../tree/value.lp".

{ taken(P,M,T+1) : branch(P,M,_) } = 1 :- reached(P,T), branch(P,1,_).
