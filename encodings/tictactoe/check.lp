% Checks a line of tic-tac-toe moves, by rules of its own.
% Takes an instance's facts with play/3, and shows problem/1 for the first bad move.

#include "../games/check_line.lp".
#include "../tictactoe/setup.lp".

on(Side,R,C,T) :- on(Side,R,C,T-1), ply(T).

finished(T) :- on(Side,R,1,T), on(Side,R,2,T), on(Side,R,3,T).
finished(T) :- on(Side,1,C,T), on(Side,2,C,T), on(Side,3,C,T).
finished(T) :- on(Side,1,1,T), on(Side,2,2,T), on(Side,3,3,T).
finished(T) :- on(Side,1,3,T), on(Side,2,2,T), on(Side,3,1,T).
finished(T) :- moment(T), not free(_,_,T).

allowed(R,C,T) :- free(R,C,T), not finished(T).
