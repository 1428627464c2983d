% What the cube shows, whether it is given by its faces or by a scramble.

#include "../cube/geometry.lp".

#defined sticker/3.   % sticker(F,I,K): number I of face F has colour K
#defined scramble/3.  % scramble(T,F,Q): turn T, from 1, is Q quarters of face or rotation F
#defined colour/2.    % colour(K,"text"): its name; a scrambled cube's colours are its faces

scrambled(S,F,0)  :- spot(F,_,S), not sticker(_,_,_).
scrambled(S2,K,T) :- scrambled(S,K,T-1), scramble(T,F,Q), moves(F,Q,S,S2).

% shows(S,K): the spot S has colour K.
shows(S,K) :- sticker(F,I,K), spot(F,I,S).
shows(S,K) :- scrambled(S,K,T), not scramble(T+1,_,_).

% A scramble starts with white up and green in front.
called(u,"W"; l,"O"; f,"G"; r,"R"; b,"B"; d,"Y") :- not sticker(_,_,_).
called(K,Text) :- colour(K,Text).
called(K,K)    :- sticker(_,_,K), not colour(K,_).
