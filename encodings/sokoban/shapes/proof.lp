% Proves the claim of a shape: the state after simulates the state before.
%
% Try it on "floor(1,1..2). box(1,1). wall((0;2),1..2).", a box in a corridor.
% Input: see game.lp and claim.lp. The one answer set shows verdict(safe), verdict(unproved), or
% verdict(dead) if the box is lost even before the push. docs/sokoban-shapes.md has the theorem.

#include "../../sokoban/shapes/claim.lp".

% The pairs of states that can arise. Only for speed, a move is left out if the answer can lead to
% the very same state: from there on, each move is its own answer.
pair(P,Q) :- claim(P,Q).
pair(R,S) :- challenge(P,Q,Event,R), live_move(Q,Event,S).
challenge(P,Q,Event,R) :- pair(P,Q), live_move(P,Event,R), not live_move(Q,Event,R).

% P beats Q if it has a move to which every answer is beaten; so it does if there is no answer.
% The pairs outside this least fixpoint are a simulation.
beats(P,Q) :- challenge(P,Q,Event,R), beats(R,S) : live_move(Q,Event,S).

verdict(dead)     :- claim(P,_), not live(P).
verdict(dead)     :- spare(_,_), not door(_).
verdict(unproved) :- claim(P,Q), beats(P,Q).
verdict(safe)     :- claim(_,_), not verdict(dead), not verdict(unproved).

sort(nook)   :- box(_,_).
sort(pocket) :- spare(_,_), #count { S : door(S) } = 1.
sort(alcove) :- spare(_,_), not sort(pocket).

#show verdict/1.
#show sort/1.
