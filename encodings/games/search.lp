% What the game search asks of a game's rules: one position, now, and the one that a move leads to.
% A game's engine.lp includes this file; the kernel lifts the whole.

#const n = 8.
size(n).

#external own(now,C)   : cell(C).
#external foe(now,C)   : cell(C).
#external move(next,C) : cell(C).  % no cell at all for a pass

position(now;next).
child(now,next).
scored(now).

% A game may leave these out; they only guide the search.
#defined preferred/2.  % preferred(P,C): near the end, try the move C first
#defined weight/4.     % weight(estimate,F,E,W): with E empty cells, each cell of F is worth W/100

one(0).  % a word of one bit, for constant sums
