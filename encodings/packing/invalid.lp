% Why some facts are no packing puzzle. Shows invalid/1 for each cause.

#include "../packing/input.lp".

invalid(turn) :- turn(X), X != none, X != rotate, X != flip.
invalid(turn) :- 2 { turn(X) }.
message(turn,"give one of turn(none), turn(rotate) and turn(flip)").

invalid(shape) :- shape(X), X != square, X != triangle, X != hexagon, X != cube.
invalid(shape) :- 2 { shape(X) }.
message(shape,"give one of shape(square), shape(triangle), shape(hexagon) and shape(cube)").

invalid(spare) :- spare(X), X != pieces, X != cells, X != both.
message(spare,"give spare(pieces), spare(cells) or spare(both)").

invalid(board) :- not spot(_,_).
message(board,"the board has no cell to cover").
concerns(board,board).

invalid(row(R)) :- figure(F,R,K), not middle(F,R,K,_,_,_).
message(row,"{0} is no row: write a number, or among cubes a pair (Layer,Row)").

invalid(no_pieces) :- not piece(_).
message(no_pieces,"there is no piece").

invalid(no_piece(P)) :- copies(P,_), not piece(P).
message(no_piece,"there are copies of piece {0}, but it has no cell").

invalid(copies(Name)) :- called(P,Name), copies(P,N), not 0 <= N <= 1000000.
invalid(copies(Name)) :- called(P,Name), 2 { copies(P,N) }.
message(copies,"piece {0} needs one number of copies, from 0").

invalid(stray(Label)) :- label(R,K,Label), not figure(board,R,K).
message(stray,"the label {0} is not on a cell of the board; write . for a gap").
concerns(stray,labels).

left(Label) :- leave(Label).
left(Label) :- leave(_,Label).

invalid(unknown(Label)) :- left(Label), not label(_,_,Label).
message(unknown,"no cell has the label {0}").

invalid(ambiguous(Label)) :- left(Label), 2 { label(R,K,Label) }.
message(ambiguous,"several cells have the label {0}").

invalid(twice(Label)) :- left(Label), 2 { leave(Label); leave(I,Label) }.
message(twice,"the cell {0} is left open twice").

invalid(lists) :- leave(_,_), spare(cells).
message(lists,"with spare cells, name each cell to leave open, not a list to choose from").
concerns((unknown; ambiguous; twice; lists),leave).

#show invalid/1.
