% The order in which to fill the goals. It guides a search, and never prunes.
%
% The order is found backwards from the solved position, by taking boxes away. It falls into
% stages: each has the squares that are `placed` before it and those `wanted` in it.

#defined trail/2.   % trail(P,S): the box in question can be pulled to S
#defined placed/2.  % placed(P,S)
#defined wanted/2.  % wanted(P,S)
#defined next/2.    % next(P,S): S is wanted in the stage after

% A box can be taken away if it can be pulled to where some box has to come from.
source(S)    :- start_box(S), not target(S).
removable(P) :- trail(P,S), source(S).

% A box is in plan if it is packed, or if the packed ones will leave it a way to the next squares.
planned(P,S) :- placed(P,S).
planned(P,S) :- wanted(P,S).
feeds(P,S)   :- next(P,S).
feeds(P,B)   :- lane(_,F,B,T), feeds(P,T), not planned(P,F), not planned(P,B).
in_plan(P,S) :- planned(P,S).
in_plan(P,S) :- feeds(P,S).

packed(P,S) :- box_on(P,S), wanted(P,S).
astray(P,S) :- box_on(P,S), not in_plan(P,S).
