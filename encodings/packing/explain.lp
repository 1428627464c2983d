% The plain reasons for which pieces cannot fill a board.

#include "placements.lp".

#show.
#show reason(area(A,N)) : mismatch, area(A), cells(N).
#show reason(piece(P)) : pile(P,Q), not fits(Q,_).
#show reason(cell(R,K)) : cell(C,R,K), not covers(_,_,C).
