% The names of the squares, by their distances from the two nearest rims.
%
%     corner  c       a       b
%     c       x       ring_a  ring_b
%     a       ring_a  box_a   box_b
%     b       ring_b  box_b   centre

name(0,0,corner; 0,1,c; 0,2,a; 0,3,b; 1,1,x; 1,2,ring_a; 1,3,ring_b).
name(2,2,box_a; 2,3,box_b; 3,3,centre).

inset(I,I-1) :- size(N), I = 1..N/2.
inset(I,N-I) :- size(N), I = N/2+1..N.

square(Name,C) :- at(Row,Col,C), inset(Row,Y), inset(Col,X), name(Y,X,Name).
square(Name,C) :- at(Row,Col,C), inset(Row,Y), inset(Col,X), name(X,Y,Name).
rim(C)         :- square((corner;c;a;b),C).

quadrant(((Row-1)*2/N,(Col-1)*2/N),C) :- size(N), at(Row,Col,C).

% edge(D,K,I,C): C is I steps from the corner K along the rim, in the direction D.
edge(D,K,0,K)   :- square(corner,K), step(D,K,C), rim(C).
edge(D,K,I+1,C) :- edge(D,K,I,B), step(D,B,C), size(N), I+1 < N.

% beside(K,C): C is a c or x square of the corner K.
beside(K,C) :- square(corner,K), step(_,K,C).
