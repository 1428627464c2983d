% How long a sequence that reaches an instance's goal can be. Shows lengths(Fewest,Most).

#include "../games/grid.lp".
#include "../games/instance.lp".
#include "../reversi/defaults.lp".

#defined goal/1.    % as in goals.lp
#defined target/3.

% Each move fills one cell, and at most one pass comes before it.
fills(F) :- not goal(target), board(N,N), F = #sum { N*N; -1,R,C : placed(_,R,C) }.
fills(F) :- goal(target), F = #sum { 1,R,C : target(_,R,C); -1,R,C : placed(_,R,C) }.

lengths(0,2*F) :- fills(F), not goal(target).
lengths(F,2*F) :- fills(F), goal(target).  % an empty range, if the target has too few discs

#show lengths/2.
