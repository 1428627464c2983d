% Of the moves that keep the value, the line takes the first. A user's rules may forbid just that
% one, so under them this file is left out.

found(P,M+1) :- keeps(P,M).
found(P,M+1) :- found(P,M), branch(P,M,_).
:- taken(P,M,_), found(P,M).
