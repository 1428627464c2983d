% Works out the colour scheme, where each sticker belongs, and why a cube is impossible.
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

% fault(Rank,What): only the faults of the lowest rank make sense.
fault(1,count(K,N))          :- used(K), N = #count { S : shows(S,K) }, N != 4.
fault(2,corner(twice,F,G,H)) :- piece(F,G,H,K,K,_).
fault(3,opposite(K))         :- used(K), #count { L : opposite(K,L) } != 1.

% Two swapped stickers make a piece its own mirror image. The majority says which way is right.
mirrored(F,G,H) :- piece(F,G,H,J,K,L), belongs(J,X), belongs(K,Y), belongs(L,Z), not corner(X,Y,Z).
most_mirrored   :- #count { F,G,H : mirrored(F,G,H), F = (u;d) } > 4.
fault(4,corner(mirrored,F,G,H)) :- mirrored(F,G,H), F = (u;d), not most_mirrored.
fault(4,corner(mirrored,F,G,H)) :- corner(F,G,H), F = (u;d), not mirrored(F,G,H), most_mirrored.

fault(5,corner(copy,F,G,H)) :- piece(F,G,H,J,K,L), F = (u;d), piece(X,Y,_,J,K,L), (X,Y) != (F,G).

% No turn changes the sum of the twists, modulo 3. A twist says where the u or d colour is.
twist(F,G,1)     :- piece(F,G,_,_,K,_), F = (u;d), belongs(K,(u;d)).
twist(F,G,2)     :- piece(F,G,_,_,_,L), F = (u;d), belongs(L,(u;d)).
fault(6,twisted) :- N = #sum { W,F,G : twist(F,G,W) }, N \ 3 != 0.

possible :- not fault(_,_).
