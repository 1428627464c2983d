% Useless squares: those marked x can be filled with wall. A static table.
%
%       #         #       #x#        ##
%      -x#      #xx#      #xx#       --
%     #xx#      #xx#      #xx#      #xx#
%      ##        ##        ##        ##
%
% None of them may hold the player, a goal, or a box that could still be saved. The player has
% no other use for them than to walk through or to push from, and neither gains him anything.
% The pushes of a solution stay as they are, so the fewest are kept.

idle(S) :- inside(S), not holds(S), not target(S), not start_man(S).

% A pocket has one entrance E. The player leaves it where he came in, and no box can have got
% onto E meanwhile for him to push. Only for speed, it is followed at most 6 squares from E.
pocket(E,D,S) :- splits(E), arc(D,E), step(D,S,E), idle(S).
pocket(E,D,T) :- pocket(E,D,S), step(_,S,T), T != E, idle(T),
                 width(W), |T/W - E/W| + |T\W - E\W| <= 6.
leads_on(E,D) :- pocket(E,D,S), step(_,S,T), T != E, not pocket(E,D,T).
useless(S)    :- pocket(E,D,S), not leads_on(E,D).

% An alcove, the last shape, opens onto two neighbours that face a wall. Nothing can be pushed
% from it, and a walk through it is one step without it.
exit(D,S)    :- step(D,S,E), idle(S), not step(D,E,_), not step(D,_,S).
useless(S;T) :- step(A,S,T), across(A,D), exit(D,S), exit(D,T), not step(A,_,S), not step(A,T,_).
