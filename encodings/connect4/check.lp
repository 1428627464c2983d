% Checks a line of Connect Four moves, by rules of its own.
% Takes an instance's facts with play/3, and shows problem/1 for the first bad move.

#include "../games/check_line.lp".
#include "../connect4/setup.lp".

on(Side,R,C,T) :- on(Side,R,C,T-1), ply(T).

way(0,1; 1,0; 1,1; 1,-1).
finished(T) :-
    way(Y,X), on(Side,R,C,T), on(Side,R+Y,C+X,T), on(Side,R+2*Y,C+2*X,T), on(Side,R+3*Y,C+3*X,T).
finished(T) :- moment(T), not free(_,_,T).

allowed(R,C,T) :- free(R,C,T), not free(R+1,C,T), not finished(T).
