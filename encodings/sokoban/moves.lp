% Walking, pushing and pulling, over a position P: a step of a plan, a position to explain, or
% `now` in the kernel.

#defined position/1.  % position(P)
#defined box_on/2.    % box_on(P,S)
#defined man_on/2.    % man_on(P,S)
#defined lane/4.      % lane(D,F,B,T): the pushes worth making; see deadlocks/dead_squares.lp

vacant(P,S) :- position(P), square(S), not box_on(P,S).

reach(P,S) :- man_on(P,S).
reach(P,T) :- reach(P,S), step(_,S,T), vacant(P,T).

% The box on B can be pushed in direction D.
push(P,D,B) :- lane(D,F,B,T), reach(P,F), box_on(P,B), vacant(P,T).

% A push in direction D may just have brought the box to T: a pull takes it back.
pull(P,D,T) :- lane(D,F,B,T), reach(P,B), box_on(P,T), vacant(P,F).
