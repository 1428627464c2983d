% Why some facts are no packing puzzle. Shows invalid/1 for each cause.

#include "../packing/input.lp".

invalid(turn) :- turn(X), X != none, X != rotate, X != flip.
invalid(turn) :- 2 { turn(X) }.
message(turn,"give one of turn(none), turn(rotate) and turn(flip)").

invalid(board) :- not board(_,_), not drawn(_,_).
invalid(board) :- board(R,K), not 1 <= R <= 1000000.
invalid(board) :- board(R,K), not 1 <= K <= 1000000.
message(board,"the board has no cell").

invalid(no_pieces) :- not piece(_).
message(no_pieces,"there is no piece").

invalid(no_piece(P)) :- copies(P,_), not piece(P).
message(no_piece,"there are copies of piece {0}, but it has no square").

invalid(copies(Name)) :- called(P,Name), copies(P,N), not 1 <= N <= 1000000.
invalid(copies(Name)) :- called(P,Name), 2 { copies(P,N) }.
message(copies,"piece {0} needs one number of copies, from 1").

#show invalid/1.
