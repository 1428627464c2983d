% Packing as an exact cover: see common/exact_cover.lp. An option is a placement of a piece. It
% covers its cells, and its class of equal pieces.

#include "../packing/input.lp".
#include "../packing/placements.lp".

exactly((R,K),1)    :- spot(R,K).
exactly(piece(P),N) :- stock(P,N).

covers(put(P,O,R,K),piece(P))  :- fits(P,O,R,K).
covers(put(P,O,R,K),(R+Y,K+X)) :- fits(P,O,R,K), square(P,O,Y,X).

% For speed: no search could fill a board of another area.
exactly(area,1) :- area(A), not cells(A).

maps(G,(R,K),(S,L)) :- symmetry(G), G != (0,0), carries(G,C,D), cell(C,R,K), cell(D,S,L).

% A narrow front shows dead ends soonest, so a long board is swept along its length.
extent(H,W) :- H = #max { R : spot(R,_) }, W = #max { K : spot(_,K) }.
order(rows,(R,K),R*W+K)    :- spot(R,K), extent(H,W), 2*W < 3*H.
order(columns,(R,K),K*H+R) :- spot(R,K), extent(H,W), 2*H < 3*W.

% Which of several equal pieces lies where is for packing.lp to say.
#const listing = 1.
incomplete :- stock(_,N), N > 1.
gives(put(P,O,R,K),put(P,O,R,K))     :- listing = 1, incomplete, fits(P,O,R,K).
gives(put(P,O,R,K),cover(R+Y,K+X,P)) :- listing = 1, not incomplete, fits(P,O,R,K), square(P,O,Y,X).
