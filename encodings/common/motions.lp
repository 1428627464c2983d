% The rigid motions that take a board onto itself. It needs board.lp.

#defined turn/1.  % turn(none), turn(rotate) or turn(flip): how pieces may be moved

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
