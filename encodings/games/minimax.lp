% Minimax: the value of a game tree, and the best moves at its root. Max moves first, then the
% sides alternate. Nodes may be shared, and the tree may itself be derived from a game's rules.
%
% The value is the one number that Max can reach and cannot beat. Guessing it, in binary, leaves
% two yes-or-no questions at each node, so the program grounds to O(edges + leaves * digits).

#defined root/1.    % root(P)
#defined child/2.   % child(P,Q): a move leads from P to Q
#defined label/2.   % label(Q,M): M is the name of the move from the root to Q
#defined leaf/1.    % leaf(P): the game is over
#defined payoff/3.  % payoff(P,K,W): Max gets W at the leaf P for the reason K; these add up
#defined level/1.   % level(V): V could be the value

turn(P,max) :- root(P).
turn(Q,min) :- turn(P,max), child(P,Q).
turn(Q,max) :- turn(P,min), child(P,Q).

% Generate the value, in two's complement: as some of 1, 2, 4, ... and one negative power of two.
digit(2**I) :- level(V), I = 0..29, 2**I <= |V|.
{ part(W) }    :- digit(W).
{ part(-2*W) } :- digit(W), not digit(2*W).
value(V) :- level(V), #sum { W : part(W) } = V.

% Define secures(P,M): from P, Max can make sure of the value plus the margin M.
margin(0;1).
secures(P,M) :- leaf(P), margin(M), #sum { W,K : payoff(P,K,W); -W : part(W) } >= M.
secures(P,M) :- turn(P,max), not leaf(P), child(P,Q), secures(Q,M).
secures(P,M) :- turn(P,min), not leaf(P), margin(M), not refuted(P,M).
refuted(P,M) :- turn(P,min), child(P,Q), margin(M), not secures(Q,M).

% Test: Max gets the value, and no more.
:- root(P), not secures(P,0).
:- root(P), secures(P,1).

best(M) :- root(P), not leaf(P), child(P,Q), label(Q,M), secures(Q,0).

#show value/1.
#show best/1.
