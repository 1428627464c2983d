% A nonogram's rows and columns, in terms that serve both.

#defined rows/1.        % rows(N): there are N rows
#defined rows/2.        % rows(R,K): row R has a clue of K numbers; without this fact it is free
#defined row_run/3.     % row_run(R,I,L): the I-th of them is L. A lone 0 stands for an empty line
#defined columns/1.     % likewise
#defined columns/2.
#defined column_run/3.
#defined given/2.       % given(R,C): this cell is known to be black

cell(1..H,1..W) :- rows(H), columns(W), H <= 500, W <= 500.

% on(Line,P,R,C): the cell R,C is at position P of the line.
on((row,R),C,R,C; (column,C),R,R,C) :- cell(R,C).
length((row,R),W)    :- cell(R,1), columns(W).
length((column,C),H) :- cell(1,C), rows(H).

clued((row,R))    :- rows(R,_).
clued((column,C)) :- columns(C,_).

run((row,R),I,L)    :- row_run(R,I,L), L > 0.
run((column,C),I,L) :- column_run(C,I,L), L > 0.
