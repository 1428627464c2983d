% Why some facts are no Latin square to complete. Their meaning is in grid.lp.

#defined order/1.  #defined symbol/2.  #defined given/3.    #defined squares/1.
#defined rule/1.   #defined boxes/2.   #defined word_in/3.  #defined mate_given/4.
#defined in_region/3.

% In clingo's order of terms, every number comes before every name and every text.
natural(N) :- order(N), 1 <= N, N < a.
natural(N) :- squares(N), 1 <= N, N < a.
on_side(1..N) :- order(N), natural(N).

invalid(order) :- #count { N : order(N) } != 1.
invalid(order) :- order(N), not natural(N).
message(order,"there must be one order, a number from 1").

invalid(few_symbols(N,X)) :- order(N), natural(N), X = #count { S : symbol(S,_) }, 0 < X < N.
message(few_symbols,"order {0} needs {0} symbols, not {1}").
concerns(few_symbols,symbols).

invalid(box_size(N)) :- order(N), boxes(H,W), not fits(H,W).
fits(H,W) :- order(N), boxes(H,W), on_side(H), on_side(W), H*W = N.
message(box_size,"a box must have {0} cells, as a row has").
concerns(box_size,boxes).

invalid(two_boxes) :- #count { H,W : boxes(H,W) } > 1.
message(two_boxes,"the boxes have two sizes").

invalid(region_size(X,Y,N)) :- order(N), in_region(_,_,X), Y = #count { R,C : in_region(R,C,X) },
                               Y != N.
message(region_size,"region {0} has {1} cells, and must have {2}, as a row has").
concerns(region_size,regions).

invalid(region_outside(R,C)) :- on_side(1), in_region(R,C,_), not on_side((R;C)).
message(region_outside,"a region has row {0}, column {1}, which is outside the grid").

invalid(unknown_rule(Name)) :- rule(Name), not known_rule(Name).
known_rule(reduced; diagonal; symmetric; idempotent; qg3; qg4; qg5; qg6; qg7).
message(unknown_rule,"there is no rule {0}").
concerns(unknown_rule,rules).

invalid(squares) :- #count { M : squares(M) } > 1.
invalid(squares) :- squares(M), not natural(M).
message(squares,"there must be one number of squares, from 1").

invalid(no_such_mate(K)) :- mate_given(K,_,_,_), not 2 <= K < a.
invalid(no_such_mate(K)) :- mate_given(K,_,_,_), squares(M), K > M.
message(no_such_mate,"there is a clue for square {0}, which is no mate").

invalid(clue_outside(R,C)) :- on_side(1), stated(R,C,_), not on_side(R).
invalid(clue_outside(R,C)) :- on_side(1), stated(R,C,_), not on_side(C).
message(clue_outside,"the clue in row {0}, column {1} is outside the grid").

invalid(foreign_clue(R,C)) :- on_side(1), stated(R,C,S), not is_symbol(S).
message(foreign_clue,"the clue in row {0}, column {1} is none of the symbols").

stated(R,C,S) :- given(R,C,S).
stated(R,C,S) :- mate_given(_,R,C,S).
is_symbol(S) :- symbol(S,_).
is_symbol(S) :- on_side(S), not symbol(_,_).

invalid(no_such_line(L,Way,I,N)) :- order(N), word_in(L,Way,I), Way != row, Way != column.
invalid(no_such_line(L,Way,I,N)) :- order(N), word_in(L,Way,I), I != any, I != all, not on_side(I).
message(no_such_line,"there is no {1} {2} in order {3}").
concerns(no_such_line,words,0).

#show invalid/1.
