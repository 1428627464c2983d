% The facts of an instance of a board game, and what stands in for those that are left out.
% The size is read by grid.lp.

#defined sides/2.    % sides(First,Second)
#defined piece/3.    % piece(Side,Row,Col): a piece on the board; rows and columns count from 1
#defined to_move/1.  % to_move(Side)

other(A,B; B,A) :- sides(A,B).

placed(Side,Row,Col) :- piece(Side,Row,Col).

% The first side moves first, so it has as many pieces as the second, or one more.
lead(N) :- sides(A,B), N = #sum { 1,Row,Col : placed(A,Row,Col); -1,Row,Col : placed(B,Row,Col) }.

starter(Side) :- to_move(Side).
starter(A)    :- sides(A,B), lead(0), not to_move(_).
starter(B)    :- sides(A,B), lead(1), not to_move(_).
