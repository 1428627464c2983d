% What the board games' check.lp files share. Each adds how a move changes on(Side,R,C,T), the
% pieces after T moves, and defines allowed/3 and finished/1 for line.lp.

#include "../games/grid.lp".
#include "../games/instance.lp".
#include "../games/line.lp".

turn(Side,0)  :- starter(Side).
turn(Other,T) :- ply(T), turn(Side,T-1), other(Side,Other).

on(Side,R,C,0) :- placed(Side,R,C).
on(Side,R,C,T) :- play(R,C,T), free(R,C,T-1), turn(Side,T-1).

square(1..Rows,1..Columns) :- board(Rows,Columns).
free(R,C,T) :- moment(T), square(R,C), not placed(_,R,C), U > T : play(R,C,U).
