% Reads a drawn board: shows turn(Side), and flaw(What) if no game can have led to it.

#include "../tictactoe/rules.lp".

#defined piece/3.    % piece(Side,Row,Col)
#defined to_move/1.  % to_move(Side): whose turn it is, if the instance says

% X moves first, so it has as many marks as O, or one more.
lead(N) :- N = #sum { 1,Row,Col : piece(x,Row,Col); -1,Row,Col : piece(o,Row,Col) }.

turn(Side) :- to_move(Side).
turn(x)    :- lead(0), not to_move(_).
turn(o)    :- lead(1), not to_move(_).

size(3).
position(drawn).
own(drawn,C) :- piece(x,Row,Col), at(Row,Col,C).
foe(drawn,C) :- piece(o,Row,Col), at(Row,Col,C).

flaw(out_of_turn) :- not turn(_).
flaw(two_winners) :- won(drawn), lost(drawn).

#show turn/1.
#show flaw/1.
