% The rigid motions that take a board onto itself. It needs board.lp.

#defined turn/1.  % turn(none), turn(rotate) or turn(flip): how pieces may be moved

% motion((Turns,Flip),A,B,P,Q): mirror left to right if Flip is 1, then turn clockwise.
% The matrix is doubled, like that of rotation/5. A puzzle may add its own causes for mirroring.
mirroring :- turn(flip).
motion((0,0),2,0,0,2).
motion((0,1),-2,0,0,2) :- mirroring.
motion((T+1,F),(E*A+G*P)/2,(E*B+G*Q)/2,(H*A+I*P)/2,(H*B+I*Q)/2) :-
    motion((T,F),A,B,P,Q), rotation(N,E,G,H,I), T+1 < N, not turn(none).

% matrix(G,X,Y,Z): the three rows of a motion's matrix in space. cube.lp adds more motions.
matrix(G,(A,B,0),(P,Q,0),(0,0,2)) :- motion(G,A,B,P,Q).
motion(G) :- matrix(G,_,_,_).

% carries(G,C,D): motion G about the board's centre of gravity takes cell C to cell D.
gravity(U,V,W) :-
    U = #sum { X,C : centre(C,X,_,_) }, V = #sum { Y,C : centre(C,_,Y,_) },
    W = #sum { Z,C : centre(C,_,_,Z) }.
offset(C,2*(N*X-U),2*(N*Y-V),2*(N*Z-W)) :- centre(C,X,Y,Z), cells(N), gravity(U,V,W).
offset(C,X,Y) :- offset(C,X,Y,_).
carries(G,C,D) :-
    matrix(G,(XX,XY,XZ),(YX,YY,YZ),(ZX,ZY,ZZ)), offset(C,X,Y,Z),
    offset(D,(XX*X+XY*Y+XZ*Z)/2,(YX*X+YY*Y+YZ*Z)/2,(ZX*X+ZY*Y+ZZ*Z)/2).

% A symmetry is a motion that nothing breaks. A puzzle adds its own causes to broken/1.
broken(G) :- motion(G), cell(C), not carries(G,C,_).
symmetry(G) :- motion(G), not broken(G).
