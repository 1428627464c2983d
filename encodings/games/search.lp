% What the game search asks of a game's rules: one position, now, and the one that a move leads to.
% The kernel lifts this file together with the rules, and with the game's engine.lp if it has one.

#defined sides/2.       % sides(First,Second)
#defined even_mover/1.  % even_mover(Side): it moves when the number of empty cells is even

#external own(now,C)   : cell(C).
#external foe(now,C)   : cell(C).
#external move(next,C) : cell(C).  % no cell at all for a pass

position(now;next).
child(now,next).
scored(now).

% The search keeps no colours. Without passes, the board tells whose turn it is. With them nothing
% does, and the kernel refuses rules that ask.
other(A,B; B,A)   :- sides(A,B).
odd_empties(now)  :- even_mover(_), N = #count { C : empty(now,C) }, N\2 = 1.
mover(now,Side)   :- even_mover(Side), not odd_empties(now).
mover(now,Other)  :- even_mover(Side), odd_empties(now), other(Side,Other).
mover(next,Other) :- mover(now,Side), other(Side,Other).
#external mover(now,Side) : other(Side,_), not even_mover(_).

% A game may leave these out; they only guide the search.
#defined preferred/2.  % preferred(P,C): near the end, try the move C first
#defined weight/4.     % weight(estimate,F,E,W): with E empty cells, each cell of F is worth W/100

one(0).  % a bitboard of one cell, for constant sums
