% Closed rooms: squares that the player will never enter, since no box in his way can give.
%
%     #####
%     #   #      From outside, the left box can only be pushed against the right one.
%    @$$  #      That one could move, but only for a player who is already in the room.
%     #   #
%     #####
%
% Let every box vanish as soon as the player could push it. Sound, since that only helps him: a
% box that is left will never move, and an empty goal that he does not enter will never be filled.
% Keeps every solution.

entered(P,S) :- reach(P,S).
entered(P,T) :- entered(P,S), step(_,S,T), freed(P,T).
freed(P,S)   :- vacant(P,S).
freed(P,B)   :- lane(_,F,B,T), entered(P,F), freed(P,T).

deadlock(P,closed_room,B) :- box_on(P,B), not freed(P,B), not target(B).
deadlock(P,closed_room,G) :- target(G), vacant(P,G), not entered(P,G).
message(closed_room,"a room that the player can never open shuts in {0}").
