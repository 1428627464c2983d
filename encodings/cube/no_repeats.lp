% For speed, beside planner.lp: no face is turned twice running. A shortest solution never does so,
% unless rules of your own forbid the one turn that would do instead.

:- turn(T,F,_), turn(T+1,F,_).
