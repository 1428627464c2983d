% The cells of a board, and the rigid motions that take the board onto itself.
%
% X runs to the right and Y down, each in a unit that keeps coordinates whole. A shape file, such
% as square.lp, defines:
%
%   position(Row,Column,X,Y)  the centre of that cell
%   pointing(C,Way)           cell C points up or down
%   polygon(Way,S,X,Y)        corner S of such a cell, from its centre; side S starts there
%   rotation(N,A,B,P,Q)       1/N of a circle, clockwise, takes (X,Y) to (AX+BY, PX+QY) / 2
%   period(X,Y)               the shifts after which a rectangular board repeats

#defined shape/1.  % shape(square), shape(triangle) or shape(hexagon)
#defined board/2.  % board(Rows,Columns): a full rectangle
#defined drawn/2.  % drawn(Row,Column): one cell of a board with any other outline
#defined turn/1.   % turn(none), turn(rotate) or turn(flip): how pieces may be moved

% Cells are numbered from 1 in reading order.
spot(1..Rows,1..Columns) :- board(Rows,Columns).
spot(R,K) :- drawn(R,K).
cell(C,R,K) :- spot(R,K), C = #count { S,L : spot(S,L), (S,L) <= (R,K) }.
cell(C) :- cell(C,_,_).
cells(N) :- N = #count { C : cell(C) }.
centre(C,X,Y) :- cell(C,R,K), position(R,K,X,Y).

% motion((Turns,Flip),A,B,P,Q): mirror left to right if Flip is 1, then turn clockwise.
% The matrix is doubled, like that of rotation/5.
motion((0,0),2,0,0,2).
motion((0,1),-2,0,0,2) :- turn(flip).
motion((T+1,F),(E*A+G*P)/2,(E*B+G*Q)/2,(H*A+I*P)/2,(H*B+I*Q)/2) :-
    motion((T,F),A,B,P,Q), rotation(N,E,G,H,I), T+1 < N, not turn(none).

% carries(G,C,D): motion G about the board's centre of gravity takes cell C to cell D.
gravity(U,V) :- U = #sum { X,C : centre(C,X,_) }, V = #sum { Y,C : centre(C,_,Y) }.
offset(C,2*(N*X-U),2*(N*Y-V)) :- centre(C,X,Y), cells(N), gravity(U,V).
carries(G,C,D) :- motion(G,A,B,P,Q), offset(C,X,Y), offset(D,(A*X+B*Y)/2,(P*X+Q*Y)/2).

% A symmetry is a motion that nothing breaks. A puzzle adds its own causes to broken/1.
broken(G) :- motion(G,_,_,_,_), cell(C), not carries(G,C,_).
symmetry(G) :- motion(G,_,_,_,_), not broken(G).
