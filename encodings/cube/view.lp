% The picture of a cube: its net, in colour.

#include "../cube/stickers.lp".

% origin(F,Row,Column): the top left sticker of face F.
origin(u,1,3; l,3,1; f,3,3; r,3,5; b,3,7; d,5,3).
place(S,F,R+(I-1)/2,C+(I-1)\2) :- spot(F,I,S), origin(F,R,C).

% Letters are painted as the colours that they stand for, if all are the usual ones.
usual("W",white; "O",orange; "G",green; "R",red; "B",blue; "Y",yellow).
unusual :- shows(_,K), called(K,Text), not usual(Text,_).

#show.
#show region(R,C,F)    : place(_,F,R,C).
#show label(R,C,Text)  : place(S,_,R,C), shows(S,K), called(K,Text).
#show fill(R,C,Colour) :
    place(S,_,R,C), shows(S,K), called(K,Text), usual(Text,Colour), not unusual.
#show fill(R,C,K)      : place(S,_,R,C), shows(S,K), unusual.
