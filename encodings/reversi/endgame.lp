% The exact value of a small reversi endgame and its best moves, as (Row,Col).
%
%   clingo encodings/reversi/endgame.lp instances/reversi/last-three.lp
%     => value(-20)
%
% The whole game tree is grounded, which suits up to four empty cells.

#include "../reversi/rules.lp".
#include "../reversi/invalid.lp".
#include "../games/outcome.lp".

% Far beyond that, as from the start of a game, grounding would only fill the memory.
invalid(too_early(N)) :- N = #count { C : at(Row,Col,C), not placed(_,Row,Col) }, N > 8.
message(too_early,"{0} empty cells are too many for a whole game tree").

root(start) :- not invalid(_).
level(-N*N..N*N) :- board(N,N), root(start).

% A node is named by the way to it. After a pass there is no second one to try.
child(P,after(P,C))  :- legal(P,C), vacant(P,C).
move(after(P,C),C)   :- child(P,after(P,C)).
child(P,passed(P))   :- may_pass(P), not mobile(P).
may_pass(start).
may_pass(after(P,C)) :- child(P,after(P,C)).

% The same as empty/2, but without negation, so that the grounder sees that the tree is finite.
vacant(start,C)      :- at(Row,Col,C), not placed(_,Row,Col).
vacant(after(P,M),C) :- child(P,after(P,M)), vacant(P,C), C != M.
vacant(passed(P),C)  :- child(P,passed(P)), vacant(P,C).
