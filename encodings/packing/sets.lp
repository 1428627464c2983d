% The built-in sets of pieces. Give it to clingo beside packing.lp, with facts such as
% `pieces(soma). board(3,3,3).`
%
% Polyominoes can also be laid in space, as one layer of cubes.

#defined pieces/1.  % pieces(Set)

% set(Rank,Set,Shape): its pieces are made of such cells.
set(1,pentominoes,square; 2,tetrominoes,square; 3,soma,cube; 4,hexiamonds,triangle).

% drawing(Set,P,Name,Cell): piece P has that cell, (Row,Column) or (Layer,Row,Column).
drawing(tetrominoes,1,"I",(1,1..4)).
drawing(tetrominoes,2,"O",(1..2,1..2)).
drawing(tetrominoes,3,"T",(1,1..3; 2,2)).
drawing(tetrominoes,4,"L",(1,1..3; 2,1)).
drawing(tetrominoes,5,"S",(1,2..3; 2,1..2)).

drawing(pentominoes, 1,"F",(1,2..3; 2,1..2; 3,2)).
drawing(pentominoes, 2,"I",(1,1..5)).
drawing(pentominoes, 3,"L",(1,1..4; 2,1)).
drawing(pentominoes, 4,"N",(1,1..3; 2,3..4)).
drawing(pentominoes, 5,"P",(1,1..3; 2,1..2)).
drawing(pentominoes, 6,"T",(1,1..3; 2..3,2)).
drawing(pentominoes, 7,"U",(1,(1;3); 2,1..3)).
drawing(pentominoes, 8,"V",(1,1..3; 2..3,1)).
drawing(pentominoes, 9,"W",(1,1..2; 2,2..3; 3,3)).
drawing(pentominoes,10,"X",(1..3,2; 2,1..3)).
drawing(pentominoes,11,"Y",(1,1..4; 2,2)).
drawing(pentominoes,12,"Z",(1,1..2; 2,2; 3,2..3)).

% Piet Hein's Soma pieces. A and B are each other's mirror images.
drawing(soma,1,"V",(1,1,1..2; 1,2,1)).
drawing(soma,2,"L",(1,1,1..3; 1,2,1)).
drawing(soma,3,"T",(1,1,1..3; 1,2,2)).
drawing(soma,4,"Z",(1,1,1..2; 1,2,2..3)).
drawing(soma,5,"A",(1,1,1..2; 1..2,2,1)).
drawing(soma,6,"B",(1,1..2,1; 1..2,1,2)).
drawing(soma,7,"P",(1,1..2,1; 1,1,2; 2,1,1)).

% A triangle points up where row + column is even.
drawing(hexiamonds, 1,"C",(1,2..5; 2,5..6)).       % chevron
drawing(hexiamonds, 2,"E",(1,1..5; 2,3)).          % crown
drawing(hexiamonds, 3,"F",(1,(3;5); 2,2..5)).      % yacht
drawing(hexiamonds, 4,"G",(1,1..4; 2,1..2)).       % hook
drawing(hexiamonds, 5,"H",(1,3; 2,2..5; 3,2)).     % signpost
drawing(hexiamonds, 6,"I",(1,1..6)).               % bar
drawing(hexiamonds, 7,"J",(1,1..5; 2,1)).          % crook
drawing(hexiamonds, 8,"O",(1..2,1..3)).            % hexagon
drawing(hexiamonds, 9,"P",(1,3; 2,2..6)).          % sphinx
drawing(hexiamonds,10,"S",(1,5; 2,2..5; 3,2)).     % snake
drawing(hexiamonds,11,"V",(1,1..4; 2,2..3)).       % lobster
drawing(hexiamonds,12,"X",(1..2,2..4)).            % butterfly

part(Set,P,Name,1,R,K) :- drawing(Set,P,Name,(R,K)).
part(Set,P,Name,L,R,K) :- drawing(Set,P,Name,(L,R,K)).

name(P,Name)     :- pieces(Set), drawing(Set,P,Name,_).
piece(P,R,K)     :- pieces(Set), part(Set,P,_,_,R,K), not shape(cube).
piece(P,(L,R),K) :- pieces(Set), part(Set,P,_,L,R,K), shape(cube).
shape(Shape)     :- pieces(Set), set(_,Set,Shape), Shape != square.
