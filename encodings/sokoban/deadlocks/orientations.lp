% Each pattern in the eight ways of turning and mirroring it.

#defined pattern/4.  % pattern(I,Piece,R,C): pattern I has a box or a wall in row R, column C

size(I,H,W) :- pattern(I,_,_,_),
               H = #max { R : pattern(I,_,R,_) }, W = #max { C : pattern(I,_,_,C) }.

mirrored(4*I,  P,R,    C)     :- pattern(I,P,R,C).
mirrored(4*I+1,P,H+1-R,C)     :- pattern(I,P,R,C), size(I,H,W).
mirrored(4*I+2,P,R,    W+1-C) :- pattern(I,P,R,C), size(I,H,W).
mirrored(4*I+3,P,H+1-R,W+1-C) :- pattern(I,P,R,C), size(I,H,W).

% piece(N,Piece,R,C) and extent(N,Height,Width), for the oriented pattern N.
piece(2*M,P,R,C; 2*M+1,P,C,R) :- mirrored(M,P,R,C).
extent(2*M,H,W; 2*M+1,W,H)    :- size(I,H,W), M = 4*I..4*I+3.
