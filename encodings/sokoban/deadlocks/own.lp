% The place for your own deadlock rules. The searches, the planner and `explain` all read it.
%
% Derive deadlock(P,Rule,B) if position P is dead because of the box or goal on square B, from the
% predicates of board.lp, walks.lp and moves.lp. Include any other file that you need. For example:
%
%   deadlock(P,cornered,B) :- box_on(P,B), not target(B), across(D,E),
%                             not step(D,B,_), not step(E,B,_).
%   message(cornered,"a corner holds the box at {0}").

#defined deadlock/3.
