% What the games share in which two sides take turns to place a piece on an empty cell. These rules
% hold over any position P: a time step, a node of a game tree, or the kernel's.
% Positions are seen from the side to move.

#include "../games/grid.lp".

#defined position/1.  % position(P)
#defined own/2.       % own(P,C): the side to move has a piece on C; given for the first position
#defined foe/2.       % foe(P,C): the other side has
#defined mover/2.     % mover(P,Side): the side to move, by name
#defined child/2.     % child(P,Q): Q follows P, by a move or by a pass
#defined move/2.      % move(Q,C): the move that leads to Q is C
#defined scored/1.    % scored(P): the score of P is wanted

% A game's own rules define the first of these, and any of the others.
#defined playable/2.  % playable(P,C): the side to move may place a piece on C
#defined won/1.       % won(P): the side to move has won
#defined lost/1.      % lost(P): it has lost
#defined flip/2.      % flip(Q,C): the move that leads to Q takes over the foe's piece on C
#defined passes/0.    % passes: a side that is stuck passes, unless the other is stuck too

empty(P,C) :- position(P), cell(C), not own(P,C), not foe(P,C).

can_place(P) :- playable(P,C).
stuck(P)     :- position(P), not can_place(P).
legal(P,C)   :- playable(P,C), not won(P), not lost(P).
mobile(P)    :- legal(P,C).

over(P) :- won(P).
over(P) :- lost(P).
over(P) :- stuck(P), not passes.
over(P) :- stuck(P), child(P,Q), not mobile(Q), passes.

% After a move, the sides change places.
own(Q,C) :- child(P,Q), foe(P,C), not flip(Q,C).
foe(Q,C) :- child(P,Q), own(P,C).
foe(Q,C) :- move(Q,C).
foe(Q,C) :- flip(Q,C).

% A win counts one point. The 0 stands for any one cell.
counted(P,won,0)  :- scored(P), won(P).
counted(P,lost,0) :- scored(P), lost(P).
weight(score,won,1).
weight(score,lost,-1).

% No game leads to such a board.
#defined root/1.
invalid(two_winners) :- root(P), won(P), lost(P).
