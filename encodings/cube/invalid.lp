% Why some facts are no cube that turns can solve. Shows invalid/1 for the gravest causes.

#include "../cube/scheme.lp".

% fault(Rank,What): a fault makes nonsense of those of higher ranks.
invalid(What) :- fault(Rank,What), not fault(Lower,_) : Lower = 1..Rank-1.

fault(1,both) :- scramble(_,_,_), sticker(_,_,_).
message(both,"give either a scramble or the faces").

fault(1,no_turn(T)) :- scramble(T,F,Q), not moves(F,Q,_,_).
message(no_turn,"turn {0} of the scramble is not 1, 2 or 3 quarters of a face or a rotation").

fault(1,step(T)) :- scramble(T,_,_), T != 1, not scramble(T-1,_,_).
fault(1,step(T)) :- scramble(T,_,_), T < 1.
fault(1,step(T)) :- scramble(T,F,Q), scramble(T,G,R), (F,Q) < (G,R).
message(step,"turn {0} is out of step: number the turns of the scramble 1, 2, 3 and so on").

fault(1,sticker(F,I)) :- sticker(F,I,_), not spot(F,I,_).
fault(1,sticker(F,I)) :- sticker(_,_,_), spot(F,I,_), #count { K : sticker(F,I,K) } != 1.
message(sticker,"sticker {1} of face {0}: each face has the stickers 1 to 4, of one colour each").

fault(2,count(Text,N)) :- used(K), called(K,Text), N = #count { S : shows(S,K) }, N != 4.
message(count,"impossible cube: colour {0} is seen {1} times, not 4").

% corner_name(F,G,A,B,C): the words for corner(F,G,_).
face_name(u,up; l,left; f,front; r,right; b,back; d,down).
corner_name(F,G,A,B,C) :- corner(F,G,H), face_name(F,A), face_name(G,B), face_name(H,C).

fault(3,twice(A,B,C)) :- piece(F,G,_,K,K,_), corner_name(F,G,A,B,C).
message(twice,"impossible cube: the {0}-{1}-{2} corner shows one colour twice").

fault(4,opposite(Text)) :- used(K), called(K,Text), #count { L : opposite(K,L) } != 1.
message(opposite,
        "impossible cube: no single colour lies opposite {0}; two stickers are probably swapped").

% Two swapped stickers make a piece its own mirror image. The majority says which way is right.
mirrored(F,G) :- piece(F,G,_,J,K,L), belongs(J,X), belongs(K,Y), belongs(L,Z), not corner(X,Y,Z).
most_mirrored :- #count { F,G : mirrored(F,G), F = (u;d) } > 4.
fault(5,mirrored(A,B,C)) :- corner_name(F,G,A,B,C), F = (u;d), mirrored(F,G), not most_mirrored.
fault(5,mirrored(A,B,C)) :- corner_name(F,G,A,B,C), F = (u;d), not mirrored(F,G), most_mirrored.
message(mirrored,"impossible cube: two stickers of the {0}-{1}-{2} corner are swapped").

fault(6,copy(A,B,C)) :-
    corner_name(F,G,A,B,C), F = (u;d), piece(F,G,_,J,K,L), piece(X,Y,_,J,K,L), (X,Y) != (F,G).
message(copy,"impossible cube: the {0}-{1}-{2} corner has the same colours as another").

% No turn changes the sum of the twists, modulo 3. A twist says where the u or d colour is.
twist(F,G,1)     :- piece(F,G,_,_,K,_), F = (u;d), belongs(K,(u;d)).
twist(F,G,2)     :- piece(F,G,_,_,_,L), F = (u;d), belongs(L,(u;d)).
fault(7,twisted) :- N = #sum { W,F,G : twist(F,G,W) }, N \ 3 != 0.
message(twisted,"impossible cube: a corner is twisted in place, which no turns undo").

concerns((count;twice;opposite;mirrored;copy;twisted),faces).

#show invalid/1.
