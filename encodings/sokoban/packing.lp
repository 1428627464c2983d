% The order in which to fill the goals. It guides a search, and never prunes.
%
% The order is found backwards from the solved position, by taking boxes away. It falls into
% stages: each has the squares that are `placed` before it and those `wanted` in it.

#defined backward/1.  % backward(P): the search pulls, and is to fill the starting squares instead
#defined trail/2.     % trail(P,S): the box in question can be taken back to S
#defined placed/2.    % placed(P,S)
#defined wanted/2.    % wanted(P,S)
#defined next/2.      % next(P,S): S is wanted in the stage after

aim(P,S)    :- position(P), not backward(P), target(S).
aim(P,S)    :- backward(P), start_box(S).
origin(P,S) :- position(P), not backward(P), start_box(S).
origin(P,S) :- backward(P), target(S).

% A box can be taken away if it can be taken back to where some box has to come from.
removable(P) :- trail(P,S), origin(P,S), not aim(P,S).

% A box is in plan if it is packed, or if the packed ones will leave it a way to the next squares.
planned(P,S) :- placed(P,S).
planned(P,S) :- wanted(P,S).
feeds(P,S)   :- next(P,S).
feeds(P,B)   :- lane(_,F,B,T), feeds(P,T), not planned(P,F), not planned(P,B), not backward(P).
feeds(P,T)   :- lane(_,F,B,T), feeds(P,B), not planned(P,F), not planned(P,T), backward(P).
in_plan(P,S) :- planned(P,S).
in_plan(P,S) :- feeds(P,S).

packed(P,S) :- box_on(P,S), wanted(P,S).
astray(P,S) :- box_on(P,S), not in_plan(P,S).
