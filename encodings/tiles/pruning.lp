% For speed: what follows from the rules of tiles.lp. No solution is lost.

#include "../tiles/rim.lp".

% The rim label lies inside only as often as the tiles have it to spare.
:- rim(L), surplus(N), not invalid(_), #count { C,S : shows(C,S,L), not outside(C,S) } > N.

% Where no label has two mates, one label at the first slot of a joint means one at the others.
several_mates :- mates(L,M), mates(L,K), M < K.
follows(D,T) :- meets(C,S,D,T), (C,S) < (D,T), not several_mates.

% Without spare tiles, every copy is used.
spare :- cells(K), #count { T : tile(T) } > K.
:- copies(Class,N), not spare, not invalid(_), { holds(C,Class) } < N.
