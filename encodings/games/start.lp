% An instance's position, as the root of a sequence or a tree.

#include "../games/invalid.lp".

position(P) :- root(P).
own(P,C)    :- root(P), placed(Side,Row,Col), at(Row,Col,C), starter(Side).
foe(P,C)    :- root(P), placed(Side,Row,Col), at(Row,Col,C), not starter(Side).

% The rules know own and foe. For those that speak of colours:
mover(P,Side)  :- root(P), starter(Side).
mover(Q,Other) :- child(P,Q), mover(P,Side), other(Side,Other).
