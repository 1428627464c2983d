% Gives the position `now` of search.lp a past, to see whether a game's rules look at it. They must
% not: a position is only its pieces.

#external child(before,now).
#external own(before,C) : cell(C).
#external foe(before,C) : cell(C).
#external move(now,C)   : cell(C).

#show.
