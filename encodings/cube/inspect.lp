% Shows a cube's faces, and what makes it impossible, if anything does.
%
%   clingo encodings/cube/inspect.lp instances/cube/two-turns.lp
%     => seen(f,4,"Y")

#include "../cube/scheme.lp".

% A scramble starts with white up and green in front.
called(u,"W"; l,"O"; f,"G"; r,"R"; b,"B"; d,"Y") :- not sticker(_,_,_).
called(K,Text) :- colour(K,Text).
called(K,K)    :- sticker(_,_,K), not colour(K,_).

gravest(What) :- fault(R,What), not fault(P,_) : P = 1..R-1.

#show.
#show seen(F,I,Text)            : spot(F,I,S), shows(S,K), called(K,Text).
#show impossible(count,Text,N)  : gravest(count(K,N)), called(K,Text).
#show impossible(opposite,Text) : gravest(opposite(K)), called(K,Text).
#show impossible(Why,F,G,H)     : gravest(corner(Why,F,G,H)).
#show impossible(twisted)       : gravest(twisted).
