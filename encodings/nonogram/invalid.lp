% Why some facts are no nonogram.

#include "../nonogram/lines.lp".

message(size,"there must be from 1 to 500 rows, and from 1 to 500 columns").
invalid(size) :- not cell(1,1).

message(row_run,"row {0}: a run cannot have length {1}; write a lone 0 for an empty row").
concerns(row_run,rows,0).
invalid(row_run(R,L)) :- row_run(R,_,L), not 0 <= L <= 500.
invalid(row_run(R,0)) :- row_run(R,_,0), row_run(R,2,_).

message(column_run,"column {0}: a run cannot have length {1}; write a lone 0 for an empty column").
concerns(column_run,columns,0).
invalid(column_run(C,L)) :- column_run(C,_,L), not 0 <= L <= 500.
invalid(column_run(C,0)) :- column_run(C,_,0), column_run(C,2,_).

message(off_board,"row {0}, column {1} is not on the board").
invalid(off_board(R,C)) :- given(R,C), not cell(R,C).

#show invalid/1.
