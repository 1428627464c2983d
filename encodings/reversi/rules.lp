% The rules of reversi, over any position P: a time step, a node of a game tree, or the kernel's.
% Positions are seen from the side to move.

#include "../games/grid.lp".
#include "../reversi/score.lp".

#defined position/1.  % position(P)
#defined own/2.       % own(P,C): the side to move has a disc on C; given for the first position
#defined foe/2.       % foe(P,C): the other side has
#defined child/2.     % child(P,Q): Q follows P, by a move or by a pass
#defined move/2.      % move(Q,C): the move that leads to Q is C

empty(P,C) :- position(P), cell(C), not own(P,C), not foe(P,C).

% A run is an unbroken line of the foe's discs that starts beside an own disc and ends inside the
% board. A move closes a run.
%
%     X O O O .      X own, O foe, . a legal move
%
run(P,D,B) :- own(P,A), row(D,A,B,C), foe(P,B).
run(P,D,B) :- run(P,D,A), row(D,A,B,C), foe(P,B).
legal(P,C) :- run(P,D,B), step(D,B,C), empty(P,C).

% A move flips the discs that lie on a ray from it and on a run towards it.
ray(Q,D,B) :- child(P,Q), move(Q,A), row(D,A,B,C), foe(P,B).
ray(Q,D,B) :- child(P,Q), ray(Q,D,A), row(D,A,B,C), foe(P,B).
flip(Q,C)  :- child(P,Q), ray(Q,D,C), opposite(D,E), run(P,E,C).

% Then the sides change places.
own(Q,C) :- child(P,Q), foe(P,C), not flip(Q,C).
foe(Q,C) :- child(P,Q), own(P,C).
foe(Q,C) :- move(Q,C).
foe(Q,C) :- flip(Q,C).

% A side without a move passes. If the other then has none either, the game is over.
mobile(P) :- legal(P,C).
over(P)   :- child(P,Q), not mobile(P), not mobile(Q).
