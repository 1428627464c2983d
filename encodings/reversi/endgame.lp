% The exact value of a small reversi endgame and its best moves, as (Row,Col).
%
%   clingo encodings/reversi/endgame.lp instances/reversi/last-three.lp
%     => value(-20)
%
% The whole game tree is grounded, which suits up to four empty cells.

#include "../reversi/rules.lp".
#include "../games/outcome.lp".

root(start).
level(-N*N..N*N) :- size(N).

% A node is named by the way to it. After a pass there is no second one to try.
child(P,after(P,C))  :- legal(P,C), vacant(P,C).
move(after(P,C),C)   :- child(P,after(P,C)).
child(P,passed(P))   :- may_pass(P), not mobile(P).
may_pass(start).
may_pass(after(P,C)) :- child(P,after(P,C)).

% The same as empty/2, but without negation, so that the grounder sees that the tree is finite.
vacant(start,C)      :- at(Row,Col,C), not piece(_,Row,Col).
vacant(after(P,M),C) :- child(P,after(P,M)), vacant(P,C), C != M.
vacant(passed(P),C)  :- child(P,passed(P)), vacant(P,C).
