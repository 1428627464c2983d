% Tile matching as an exact cover with colours: see common/exact_cover.lp. An option is a tile in
% some orientation on a cell. It covers that cell and its tile, and colours the joints.
%
%   clingo encodings/common/exact_cover.lp encodings/tiles/cover.lp instances/tiles/hundespiel.lp -n 0
%     => 8 models

#include "../tiles/input.lp".
#include "../common/motions.lp".
#include "../tiles/geometry.lp".
#include "../tiles/orientations.lp".
#include "../tiles/fits.lp".
#include "../tiles/rim.lp".
#include "../tiles/motions.lp".
#include "../tiles/spiral.lp".

spare :- cells(K), #count { T : tile(T) } > K.

exactly(C,1)            :- cell(C).
exactly(tile(Class),N)  :- copies(Class,N), not spare.
at_most(tile(Class),N)  :- copies(Class,N), spare.

covers((C,O),C)           :- fits(C,O).
covers((C,O),tile(Class)) :- fits(C,O), orientation(O,Class,_).

% A joint's colour is the label at its first slot, whose mate the others show. So a label may have
% only one mate, and one that has none must stay outside.
unsuited :- mates(L,M), mates(L,K), M < K.
later(D,T)  :- meets(C,S,D,T), (C,S) < (D,T).
first(C,S)  :- meets(C,S,_,_), not later(C,S).
first(C,S)  :- joint(C,S,_), not later(C,S), not rim(_), not turn(none).  % to tell turns apart
barred(C,O) :- label(L), not mates(L,_), meets(C,S,_,_), has(O,S,L).

colours((C,O),J,L) :- first(C,S), joint(C,S,J), fits(C,O), has(O,S,L).
colours((C,O),J,M) :- later(C,S), joint(C,S,J), fits(C,O), has(O,S,L), mates(L,M).

% A symmetry moves cells and joints. It may mirror a label, and make a later slot the first.
maps(G,C,D) :- symmetry(G), G != (0,0), carries(G,C,D).
slot_image(G,J,D,T) :- maps(G,C,D), first(C,S), joint(C,S,J), pointing(C,Way), takes(G,Way,S,_,T).
maps(G,J,K) :- slot_image(G,J,D,T), joint(D,T,K).
recolours(G,J,L,M) :- slot_image(G,J,D,T), first(D,T), seen(G,L,M), L != M.
recolours(G,J,L,K) :- slot_image(G,J,D,T), later(D,T), seen(G,L,M), mates(M,K), L != K.

% A rim gives every row a firm start. Without one, a compact patch has the fewest ways to be laid.
is_wide :- board(Rows,Columns), Rows < Columns.
order(lines,C,C)          :- cell(C), not is_wide.
order(lines,C,K)          :- cell(C,_,K), is_wide.
order(spiral,C,I)         :- step(I,C).
order(corner,C,R+K+|R-K|) :- cell(C,R,K), not rim(_).

% Which of several equal tiles lies where is for tiles.lp to say.
gives((C,O),put(C,O)) :- fits(C,O).
incomplete.
