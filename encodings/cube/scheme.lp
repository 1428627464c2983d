% Works out the colour scheme, and where each sticker belongs.
%
% The cube has no centres, so any corner may count as solved. Ours is d-b-l, and it stays put.

#include "../cube/stickers.lp".

used(K) :- shows(_,K).

% piece(F,G,H,J,K,L): corner(F,G,H) has the colours J, K and L.
piece(F,G,H,J,K,L) :- corner(F,G,H), shows((F,G),J), shows((G,H),K), shows((H,F),L).

% Colours that share no piece lie opposite each other.
touch(J,K; K,J) :- piece(_,_,_,J,K,_).
opposite(J,K)   :- used(J), used(K), J != K, not touch(J,K).

belongs(J,d; K,b; L,l) :- piece(d,b,l,J,K,L).
belongs(K,X)           :- belongs(J,F), opposite(J,K), (F,X) = (d,u; b,f; l,r).

% home(S,S2): the sticker on S ends on S2.
home((F,G),(X,Y)) :- piece(F,G,_,J,K,_), belongs(J,X), belongs(K,Y).
