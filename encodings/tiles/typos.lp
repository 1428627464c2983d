% The typing errors that one face of one tile may have. It needs input.lp.
%
% meant(T,F,K,S,L): if face F of tile T has error number K, its side S should have label L.

written(T,0,S,L) :- tile(T,S,L).
written(T,1,S,L) :- back(T,S,L), turn(flip).

% Errors 1 to N: that side has the wrong half, which is its only partner.
opposite(L,M) :- half(L,P,H), half(M,P,3-H).
opposite(L,M; M,L) :- match(L,M), L != M.
swap(T,F,K,M) :- written(T,F,K,L), opposite(L,M), #count { X : opposite(L,X) } = 1.
meant(T,F,K,K,M) :- swap(T,F,K,M).
meant(T,F,K,S,L) :- swap(T,F,K,_), written(T,F,S,L), S != K.

% Error N + 1: the labels were typed the wrong way round the tile, from the right first one.
meant(T,F,N+1,(N+1-S)\N+1,L) :- written(T,F,S,L), sides(N).
