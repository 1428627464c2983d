% Joins a board game's rules to minimax.lp. The side to move at the root is Max.

#include "../games/start.lp".
#include "../games/minimax.lp".

position(Q) :- child(P,Q).
leaf(P)     :- over(P).
scored(P)   :- over(P).

% The rules score a position for the side to move, and minimax.lp for Max.
sign(max,1; min,-1).
payoff(P,(F,W,C),S*W) :- counted(P,F,C), weight(score,F,W), turn(P,Side), sign(Side,S).

label(Q,(Row,Col)) :- root(P), child(P,Q), move(Q,C), at(Row,Col,C).
label(Q,pass)      :- root(P), child(P,Q), not mobile(P).
