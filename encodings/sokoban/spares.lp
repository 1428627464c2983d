% The planner's goal where some goals may stay empty, or some boxes may end anywhere.

% free(T,S): after step T, the box on S is a spare one.
free(0,S) :- spare_box(R,C), square(R,C,S).
free(T,B) :- free(T-1,A), goes(D,A,T), step(D,A,B).
free(T,B) :- free(T-1,B), not leaves(B,T), time(T).

:- has_spares, box_on(horizon,S), not target(S), not free(horizon,S).
