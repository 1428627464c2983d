% Where a board is cut into tiles, for those who make a puzzle.
%
% cut(C,S,D,T,Sort): side S of cell C meets side T of cell D, in the frame or inside it.
% On the rim, it meets itself.

#include "../tiles/input.lp".
#include "../tiles/geometry.lp".

framed(C,D) :- meets(C,_,D,_), outside(C,_), outside(D,_).

cut(C,S,C,S,rim)   :- outside(C,S).
cut(C,S,D,T,frame) :- meets(C,S,D,T), C < D, framed(C,D).
cut(C,S,D,T,inner) :- meets(C,S,D,T), C < D, not framed(C,D).

#show cut/5.
