% The facts of a packing, and their defaults.

#defined board/2.   % board(Rows,Columns): a full rectangle
#defined drawn/2.   % drawn(Row,Column): one cell of a board with any other outline
#defined piece/3.   % piece(P,Row,Column): a square of piece P, as drawn
#defined copies/2.  % copies(P,N): how many there are of it; by default one
#defined name/2.    % name(P,"text"): what the user calls it; by default P
#defined turn/1.    % turn(none), turn(rotate) or turn(flip), the default: how pieces may move

turn(flip) :- not turn(none), not turn(rotate).

piece(P) :- piece(P,_,_).
size(P,N) :- piece(P), N = #count { R,K : piece(P,R,K) }.

supply(P,N) :- copies(P,N).
supply(P,1) :- piece(P), not copies(P,_).

called(P,Name) :- name(P,Name).
called(P,P)    :- piece(P), not name(P,_).
