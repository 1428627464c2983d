% The facts of a packing, and their defaults. Among cubes, a Row is a pair (Layer,Row).

#include "../common/board.lp".    % the board: board/2, or drawn/2 for each cell
#include "../common/shapes.lp".   % outline/2: a hexagon, triangle or rhombus; inverted/1
#include "../common/cube.lp".     % board/3: a box
#include "../common/motions.lp".

#defined piece/3.   % piece(P,Row,Column): a cell of piece P, as drawn
#defined copies/2.  % copies(P,N): how many there are of it; by default one
#defined name/2.    % name(P,"text"): what the user calls it; by default P
#defined spare/1.   % spare(pieces): not all need be used; spare(cells): nor covered; spare(both)
#defined label/3.   % label(Row,Column,Label): the name of a cell
#defined leave/1.   % leave(Label): that cell stays open
#defined leave/2.   % leave(I,Label): of the cells in list I, any one stays open

shape(cube)   :- board(_,_,_).
shape(square) :- not shape(triangle), not shape(hexagon), not shape(cube).

% A flat piece can be turned over. A solid one cannot be mirrored, so by default it only rotates.
turn(flip) :- not shape(cube), not turn(none), not turn(rotate).

spare(pieces; cells) :- spare(both).

piece(P) :- piece(P,_,_).
figure(piece(P),R,K) :- piece(P,R,K).
size(P,N) :- piece(P), N = #count { R,K : piece(P,R,K) }.

supply(P,N) :- copies(P,N).
supply(P,1) :- piece(P), not copies(P,_).

called(P,Name) :- name(P,Name).
called(P,P)    :- piece(P), not name(P,_).

gap(R,K)    :- leave(Label), label(R,K,Label).
listed(I,C) :- leave(I,Label), label(R,K,Label), cell(C,R,K).

% The area of all the pieces, and that which they are to cover.
area(A) :- A = #sum { M*N,P : supply(P,M), size(P,N) }.
room(N-M) :- cells(N), M = #count { I : leave(I,_) }.
