% Checks a line of moves on the game's own rules, which clingo is given too. This serves a game
% that has no check.lp, or whose rules are no longer those that its check.lp restates.

#include "../games/start.lp".
#include "../games/line.lp".

root(0).
position(T+1) :- moment(T).
child(T,T+1)  :- moment(T).
move(T,C)     :- play(Row,Col,T), at(Row,Col,C), moment(T-1).

allowed(Row,Col,T) :- legal(T,C), at(Row,Col,C), moment(T).
finished(T)        :- over(T), moment(T).
