% Why some facts are no position of a board game. Shows invalid/1.

#include "../games/instance.lp".

#defined passes/0.   % a side may have to pass
#defined wording/2.  % wording(What,Text): a game's own words, in place of the usual ones

flaw(size)             :- #count { Rows,Columns : board(Rows,Columns) } != 1.
flaw(sides)            :- #count { A,B : sides(A,B) } != 1.
flaw(side(Side))       :- piece(Side,_,_), not other(Side,_).
flaw(side(Side))       :- to_move(Side), not other(Side,_).
flaw(off_board(R,C))   :- piece(_,R,C), not at(R,C,_).
flaw(two_pieces(R,C))  :- piece(A,R,C), piece(B,R,C), A < B.
flaw(two_movers)       :- to_move(A), to_move(B), A < B.
flaw(out_of_turn)      :- sides(_,_), not starter(_).
flaw(out_of_turn)      :- passes, piece(_,_,_), not to_move(_).
invalid(What)          :- flaw(What).

usual(size,"give the board one size").
usual(sides,"name the two sides once").
usual(side,"there is no side {0}").
usual(off_board,"row {0}, column {1} is off the board").
usual(two_pieces,"row {0}, column {1} holds two pieces").
usual(two_movers,"only one side can be to move").
usual(out_of_turn,"the number of pieces does not tell whose turn it is; give `to_move`").
usual(two_winners,"both sides have won").

message(What,Text) :- wording(What,Text).
message(What,Text) :- usual(What,Text), not wording(What,_).
concerns(What,board) :- usual(What,_).

#show invalid/1.
