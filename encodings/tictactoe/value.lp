% The exact value of a tic-tac-toe position and its best moves, as (Row,Col).
%
%   clingo encodings/tictactoe/value.lp instances/tictactoe/noughts-and-crosses.lp
%     => value(0)

#include "../games/placing.lp".
#include "../tictactoe/rules.lp".
#include "../tictactoe/invalid.lp".
#include "../games/outcome.lp".

level(-1..1) :- not invalid(_).

% A node is named by its two sets of marks, as binary numbers. All ways to one position then meet,
% and 5,478 nodes stand for the 549,946 of the tree.
root((Own,Foe)) :-
    not flaw(_),
    Own = #sum { 2**C : placed(Side,Row,Col), at(Row,Col,C), starter(Side) },
    Foe = #sum { 2**C : placed(Side,Row,Col), at(Row,Col,C), not starter(Side) }.

leads((Own,Foe),C,(Foe,Own+2**C)) :- legal((Own,Foe),C), (Own+Foe) & 2**C = 0.
child(P,Q) :- leads(P,C,Q).
move(Q,C)  :- leads(P,C,Q).
