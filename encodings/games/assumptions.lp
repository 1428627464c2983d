% What the game search takes for granted. Beside a game's rules and a size, an answer set shows
% misfit(Why) for a position that breaks it. Rules that fit have no answer set.

#include "../games/search.lp".

% Generate: any position, and any legal move in it.
{ own(now,C); foe(now,C) } 1 :- cell(C).
can_move(P) :- legal(P,C).
{ move(next,C) : legal(now,C) } = 1 :- can_move(now).

% The number of empty cells is the number of moves that can still come.
breaks(occupied) :- move(next,C), not empty(now,C).
breaks(unfilled) :- move(next,C), empty(next,C).
breaks(emptied)  :- empty(next,C), not empty(now,C).
breaks(filled)   :- empty(now,C), not empty(next,C), not move(next,C).
breaks(shared)   :- own(next,C), foe(next,C).

% A pass only swaps the sides, and a move follows it.
passing         :- not can_move(now), not over(now).
breaks(pass)    :- passing, cell(C), 1 { own(now,C); foe(next,C) } 1.
breaks(pass)    :- passing, cell(C), 1 { foe(now,C); own(next,C) } 1.
breaks(endless) :- passing, not can_move(next).
breaks(late)    :- over(now), can_move(now).

message(occupied,"a move may be made on a cell that is not empty").
message(unfilled,"a move may leave its cell empty").
message(emptied,"a turn may remove a piece").
message(filled,"a turn may fill a cell other than the move's").
message(shared,"a cell may come to hold pieces of both sides").
message(pass,"a pass may change the board").
message(endless,"the game may go on when neither side can move").
message(late,"a move may be legal when the game is over").

% Test: something breaks.
misfit(Why) :- breaks(What), message(What,Why).
:- not misfit(_).

#show misfit/1.
