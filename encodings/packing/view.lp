% The picture of a board or a packing. The copies of a piece share its colour, open cells show their
% labels, and the layers of a solid stand side by side.

#include "../packing/input.lp".

#defined cover/3.
#defined copy/3.
#defined possible/1.  % an atom of some solutions
#defined blamed/2.    % these two come from explain.lp
#defined shade/2.

% at(R,K,Row,Column): where a cell is drawn.
width(N) :- N = #max { K : figure(board,_,K) }.
at(R,K,R,K) :- figure(board,R,K), not shape(cube).
at((L,R),K,R,(L-1)*(N+1)+K) :- figure(board,(L,R),K), width(N).

% A piece is outlined and named in each layer that it reaches.
in_layer(R,1)     :- figure(board,R,_), not shape(cube).
in_layer((L,R),L) :- figure(board,(L,R),_).
slice(R,K,(P,A,L)) :- cover(R,K,P), copy(R,K,A), in_layer(R,L).
slice(R,K,(P,0,L)) :- cover(R,K,P), not copy(R,K,_), in_layer(R,L).
title(R,K,Name) :- slice(_,_,(P,A,L)), called(P,Name), (R,K) = #min { (S,J) : slice(S,J,(P,A,L)) }.
title(R,K,Label) :- label(R,K,Label), not cover(R,K,_).

% Triangles and hexagons bring their corners, in hundredths of the cell size. 29 is 50 / sqrt(3).
scale(50,29) :- shape(triangle).
scale(29,50) :- shape(hexagon).
way(R,K,down) :- shape(triangle), middle(board,R,K,_,Y,_), Y\3 != 0.
way(R,K,up)   :- figure(board,R,K), not way(R,K,down).

#show.
#show cell_size(32) : not shape(triangle), not label(_,_,_).
#show cell_size(48) : shape(triangle).
#show vertex(R,K,S,A*(X+U),B*(Y+V)) :
      scale(A,B), middle(board,R,K,X,Y,_), way(R,K,Way), polygon(Way,S,U,V).
#show fill(Y,X,P)       : at(R,K,Y,X), cover(R,K,P).
#show fill(Y,X,white)   : at(R,K,Y,X), gap(R,K).
#show fill(Y,X,grey)    : at(R,K,Y,X), not cover(R,K,_), not gap(R,K), not shade(R,K).
#show fill(Y,X,blue)    : at(R,K,Y,X), shade(R,K).
#show region(Y,X,Slice) : at(R,K,Y,X), slice(R,K,Slice).
#show region(Y,X,bare)  : at(R,K,Y,X), not cover(R,K,_).
#show label(Y,X,Text)   : at(R,K,Y,X), title(R,K,Text).
#show label(0,(L-1)*(N+1)+1,L) : figure(board,(L,_),_), width(N).
#show candidate(Y,X,Name) : at(R,K,Y,X), possible(cover(R,K,P)), called(P,Name).
#show mark(Y,X)         : at(R,K,Y,X), blamed(R,K).
