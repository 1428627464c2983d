% How long a sequence that reaches an instance's goal can be. Shows lengths(Fewest,Most).

#defined size/1.    % the instance, as in reversi.lp
#defined piece/3.
#defined goal/1.
#defined target/3.

% Each move fills one cell, and at most one pass comes before it.
fills(F) :- not goal(target), size(N), F = #sum { N*N; -1,Row,Col : piece(_,Row,Col) }.
fills(F) :- goal(target), F = #sum { 1,Row,Col : target(_,Row,Col); -1,Row,Col : piece(_,Row,Col) }.

lengths(0,2*F) :- fills(F), not goal(target).
lengths(F,2*F) :- fills(F), goal(target).  % an empty range, if the target has too few discs

#show lengths/2.
