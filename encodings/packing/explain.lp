% The plain reasons for which pieces cannot fill a board.

#include "../packing/placements.lp".

coverable(R+Y,K+X) :- fits(P,G,R,K), pose(P,G,Y,X).

#show.
#show area(A,N)   : mismatch, area(A), cells(N).
#show piece(Name) : name(P,Name), pile(P,Q), not fits(Q,_,_,_).
#show cell(R,K)   : spot(R,K), not coverable(R,K).
