% Forced moves: a box that plugs the only entrance of a room must be pushed in, and so must one
% of the boxes that fence a room together (a PI-corral).
%
%    #####       #####
%    #   #       #   #
%   @$   #  =>   @ $ #       whatever the size of the room
%    #####       #####
%
% A corral is a room that the player cannot reach, its fence, and whatever else hinders a push
% of those boxes. Suppose that it is unfinished, and that no push takes one of its boxes out into
% the player's area. Every solution has a first push of a box of the corral. That push is open
% now and goes inwards, where it is in the way of nothing that the solution does before, so it can
% be made at once. This only reorders pushes: it keeps a solution with the fewest.
%
% A corral that has its boxes on goals and no empty goal forces nothing, so test after every push.

#defined probe/3.    % probe(P,K,S): judge the corral K, which starts from the unreached square S
#defined partial/1.  % partial(P): some boxes are left out of P, so its goals may stay empty

unreached(P,S) :- vacant(P,S), not reach(P,S).

room(P,K,S)  :- probe(P,K,S).
room(P,K,T)  :- room(P,K,S), step(_,S,T), vacant(P,T).
fence(P,K,B) :- room(P,K,S), step(_,S,B), box_on(P,B).

corral(P,K,S) :- room(P,K,S).
corral(P,K,B) :- fence(P,K,B).
corral(P,K,T) :- corral(P,K,S), vacant(P,S), step(_,S,T).
corral(P,K,F) :- penned(P,K,B), lane(_,F,B,T), not reach(P,F), not fence(P,K,T).
corral(P,K,T) :- penned(P,K,B), lane(_,F,B,T), reach(P,F), not reach(P,T).
penned(P,K,B) :- corral(P,K,B), box_on(P,B).

unfinished(P,K) :- penned(P,K,B), not target(B).
unfinished(P,K) :- corral(P,K,G), target(G), vacant(P,G), not partial(P).
leaks(P,K)      :- penned(P,K,B), push(P,D,B), step(D,B,T), reach(P,T).

% One of the pushes forced(P,K,_,_) must come next. If there is none, the position is dead.
forces(P,K)     :- unfinished(P,K), not leaks(P,K).
forced(P,K,D,B) :- forces(P,K), penned(P,K,B), push(P,D,B).
