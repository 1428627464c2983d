% Why a shape fails: `length` moves that the state before can make without losing a box, and the
% state after cannot. Input: as for proof.lp. It shows, for each move T,
%
%   enters(T,R,C)    the player sets out from this square outside, unless he is still on the floor
%   walks(T,R,C)     he steps onto this square outside; or
%   pushes(T,R,C,D)  he pushes the box on this square

#const length = 3.

#include "../../sokoban/shapes/claim.lp".

% Generate: a claim, and a line of play from its state before.
{ doubted(P,Q) : claim(P,Q) } = 1.
before(P,0) :- doubted(P,_).
{ plays(Event,R,T) : live_move(P,Event,R) } = 1 :- before(P,T-1), T = 1..length.
before(R,T) :- plays(_,R,T).

% Test: none of the ways to answer it lasts to the end.
event(Event,T) :- plays(Event,_,T).
after(Q,0)     :- doubted(_,Q).
after(S,T)     :- after(Q,T-1), live_move(Q,Event,S), event(Event,T).
:- after(_,length).

enters(T,R,C)   :- event((X,_),T), square(R,C,X).
walks(T,R,C)    :- event((_,walk(S)),T), square(R,C,S).
pushes(T,R,C,D) :- event((_,push(D,S)),T), square(R,C,S).

#show enters/3.
#show walks/3.
#show pushes/4.
