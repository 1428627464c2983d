% What futoshiki, kenken and killer share: a square on the numbers 1 to N, for latin.lp to fill.

#defined size/1.   % size(N): N rows and N columns
#defined grid/2.   % grid(Rows,Columns): the size of a typed grid of given numbers
#defined cages/2.  % cages(Rows,Columns): the size of a typed grid of cages
#defined cage/3.   % cage(R,C,Cage): the cell belongs to that cage; it may belong to none
#defined given/3.  % given(R,C,V): a given number

shape(N,N) :- size(N).
shape(H,W) :- grid(H,W).
shape(H,W) :- cages(H,W).
order(N)   :- shape(N,_).

% A cage's first cell in reading order bears its clue.
later(R,C,Cage) :- cage(R,C,Cage), cage(Q,D,Cage), (Q,D) < (R,C).
head(R,C,Cage)  :- cage(R,C,Cage), not later(R,C,Cage).

% The files in speed/ assume that latin.lp is unedited, and small squares do not need them.
untuned.
