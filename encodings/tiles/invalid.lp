% Why some facts are no tile puzzle. Shows invalid/1 for each cause.

#include "../tiles/input.lp".
#include "../tiles/invalid_pins.lp".

invalid(setting(shape,X)) :- shape(X), X != square, X != triangle, X != hexagon.
invalid(setting(turn,X))  :- turn(X), X != none, X != rotate, X != flip.
invalid(setting(meet,X))  :- meet(X), X != edges, X != corners.
invalid(setting(match,X)) :- match(X), X != equal.
message(setting,"there is no {0}({1})").

invalid(settings) :- 2 { shape(X) }.
invalid(settings) :- 2 { turn(X) }.
invalid(settings) :- 2 { meet(X) }.
message(settings,"give shape, turn and meet at most once each").

invalid(no_match) :- not match(_), not match(_,_), not half(_,_,_), not meet(corners).
message(no_match,"say which labels match").

invalid(no_board) :- cells(0).
message(no_board,"the board has no cell").

% Staggered cells repeat after two columns, and triangles after two rows. Else a torus has a seam.
invalid(seam(Shape,columns)) :- wrap, board(_,K), K\2 = 1, shape(Shape), Shape != square.
invalid(seam(triangle,rows)) :- wrap, board(R,_), R\2 = 1, shape(triangle).
message(seam,"a torus of {0}s needs an even number of {1}").

invalid(wrap) :- wrap, not board(_,_).
message(wrap,"only a board of rows x columns can wrap").

invalid(torus_rim) :- wrap, rim(_).
message(torus_rim,"a torus has no rim; drop rim or wrap").

invalid(few_tiles(M,N)) :- cells(N), M = #count { T : tile(T) }, M < N.
message(few_tiles,"too few tiles: {0}; write one for each of the board's {1} cells").

invalid(tile_number(T)) :- tile(T), not 1 <= T <= 1000000.
message(tile_number,"tiles are numbered from 1, and {0} is no such number").

invalid(sides(T,N)) :- tile(T), sides(N), side(S), #count { L : tile(T,S,L) } != 1.
invalid(sides(T,N)) :- back(T,_,_), sides(N), side(S), #count { L : back(T,S,L) } != 1.
invalid(sides(T,N)) :- tile(T,S,_), sides(N), not side(S).
message(sides,"tile {0} needs one label at each of the sides 1 to {1}").

mirror_pair(L,M; M,L) :- mirror(L,M).
invalid(mirror) :- mirror_pair(L,M), mirror_pair(L,K), M < K.
message(mirror,"a label can have only one mirror image").

concerns((seam;wrap),board; torus_rim,rim; few_tiles,tiles; mirror,mirror).

#show invalid/1.
