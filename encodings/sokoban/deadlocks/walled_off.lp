% Walled off: boxes that are frozen on goals are walls, and may cut other boxes from their goals.
%
%   ########
%   #@$ **.#      The two on goals will never move, so nothing gets to the third goal.
%   ########
%
% Sound, since no push can use the square of a frozen box. Keeps every solution. Needs frozen.lp.

% A box on S can still get to a goal.
delivers(P,S) :- target(S), clear(P,S).
delivers(P,B) :- lane(_,F,B,T), clear(P,F), clear(P,B), delivers(P,T).

% Some box can still get to S.
supplied(P,S) :- box_on(P,S), clear(P,S).
supplied(P,T) :- lane(_,F,B,T), clear(P,F), supplied(P,B), clear(P,T).

walled(P) :- frozen(P,B), target(B).
deadlock(P,walled_off,B) :- walled(P), box_on(P,B), clear(P,B), not delivers(P,B).
deadlock(P,walled_off,G) :- walled(P), target(G), vacant(P,G), not supplied(P,G).
message(walled_off,"boxes that are frozen on goals wall off {0}").
