% Sequences of `depth` moves, under any game's rules. A pass is a move. A sequence ends early when
% the game is over, or when it has arrived at what a game's own file asks for.

#include "../games/start.lp".

#defined arrived/1.  % arrived(T): a goal holds after T moves

root(0).
time(1..depth).
position(T)  :- time(T).
child(T-1,T) :- time(T).

% Generate: one legal move, wherever there is one.
{ move(T,C) : legal(T-1,C) } = 1 :- time(T), mobile(T-1), not ended(T-1).

% Define: nothing follows the end of the game, the goal, or facts that are no position.
ended(T) :- arrived(T).
ended(T) :- time(T), over(T-1).
ended(T) :- time(T), ended(T-1).
ended(0) :- invalid(_).

play(Row,Col,T) :- move(T,C), at(Row,Col,C).
pass(T)         :- time(T), not mobile(T-1), not over(T-1), not ended(T-1).

#show play/3.
#show pass/1.
