% What guides the game search through tic-tac-toe.

% Try first the cells that lie on the most lines.
through(C,D,B) :- axis(D), row(D,X,B,Y), C = (X;B;Y).
lines(C,N)     :- cell(C), N = #count { D,B : through(C,D,B) }.

counted(next,lines(N),C) :- move(next,C), lines(C,N).
weight(order,lines(N),N) :- lines(_,N).
