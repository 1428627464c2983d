% Useless squares: those marked x can be filled with wall. A static table.
%
%       #         #       #x#        ##
%      -x#      #xx#      #xx#       --
%     #xx#      #xx#      #xx#      #xx#
%      ##        ##        ##        ##
%
% None of them may hold the player, a goal, or a box that could still be saved. The player has
% no other use for them than to walk through or to push from, and neither gains him anything.
% The pushes of a solution stay as they are, and no walk gets longer.

#include "../../sokoban/pruning/fitting.lp".
#include "../../sokoban/pruning/alcove_shapes.lp".

idle(S) :- inside(S), not holds(S), not target(S), not start_man(S).

% A pocket has one entrance E. The player leaves it where he came in, and no box can have got
% onto E meanwhile for him to push. Only for speed, it is followed at most 6 squares from E.
pocket(E,D,S) :- splits(E), arc(D,E), step(D,S,E), idle(S).
pocket(E,D,T) :- pocket(E,D,S), step(_,S,T), T != E, idle(T),
                 width(W), |T/W - E/W| + |T\W - E\W| <= 6.
leads_on(E,D) :- pocket(E,D,S), step(_,S,T), T != E, not pocket(E,D,T).
useless(S)    :- pocket(E,D,S), not leads_on(E,D).

% An alcove, such as the last shape, has several doors; shapes/proof.lp proves those of the table.
% Their centre is a corner, with a wall above and to the right; to ask first is only for speed.
try_at(alcove,D,E,S) :- idle(S), across(D,E), not step(D,S,_), not step(E,_,S).
alcove(Name,D,E,S)   :- walls_fit(alcove,Name,D,E,S), idle(S+V) : laid(Name,floor,D,E,V).
useless(S+V)         :- alcove(Name,D,E,S), laid(Name,floor,D,E,V).
