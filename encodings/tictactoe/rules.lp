% The rules of tic-tac-toe, over any position P. Positions are seen from the side to move.

#include "../games/grid.lp".

#defined position/1.  % position(P)
#defined own/2.       % own(P,C): the side to move has a mark on C; given for the first position
#defined foe/2.       % foe(P,C): the other side has
#defined child/2.     % child(P,Q): Q follows P
#defined move/2.      % move(Q,C): the move that leads to Q is C
#defined scored/1.    % scored(P): the score of P is wanted

empty(P,C) :- position(P), cell(C), not own(P,C), not foe(P,C).

won(P)  :- axis(D), row(D,A,B,C), own(P,A), own(P,B), own(P,C).
lost(P) :- axis(D), row(D,A,B,C), foe(P,A), foe(P,B), foe(P,C).

legal(P,C) :- empty(P,C), not won(P), not lost(P).
mobile(P)  :- legal(P,C).
over(P)    :- position(P), not mobile(P).

own(Q,C) :- child(P,Q), foe(P,C).
foe(Q,C) :- child(P,Q), own(P,C).
foe(Q,C) :- move(Q,C).

% A win counts one point. The 0 stands for any one cell.
counted(P,won,0)  :- scored(P), won(P).
counted(P,lost,0) :- scored(P), lost(P).
weight(score,won,1).
weight(score,lost,-1).
