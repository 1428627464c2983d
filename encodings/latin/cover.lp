% A Latin square as an exact cover: fill each cell once, and give each row, column, box, region and
% diagonal each symbol once. See common/exact_cover.lp.
%
%   clingo encodings/common/exact_cover.lp encodings/latin/cover.lp \
%          instances/latin/reduced-5.lp -n 0 -q
%     => 56 models

#include "../latin/grid.lp".

#const listing = 1.  % 0 for a count, which needs no atoms and may use the normal form below

unsuited :- not well_formed.
unsuited :- free_letters.
unsuited :- square(2).
unsuited :- word_in(_,_,_).
unsuited :- rule(qg3;qg4;qg5;qg6;qg7).

spot(R,C) :- index(R), index(C), not unsuited.

% in(R,C,U): the cell belongs to the unit U, which holds each symbol once.
in(R,C,row(R))        :- spot(R,C).
in(R,C,column(C))     :- spot(R,C).
in(R,C,box(B))        :- spot(R,C), in_box(R,C,B).
in(R,C,region(X))     :- spot(R,C), in_region(R,C,X).
in(I,I,diagonal)      :- spot(I,I), rule(diagonal).
in(R,C,anti_diagonal) :- spot(R,C), rule(diagonal), order(N), R+C = N+1.

fixed(R,C,S)       :- clue(1,R,C,S).
fixed(1,I,S;I,1,S) :- rule(reduced), nth(I,S).
fixed(I,I,S)       :- rule(idempotent), nth(I,S).

% A count needs only the normal form. If nothing tells the symbols apart, the first row may be in
% order, which stands for N! squares. If nothing tells the other rows apart, so may the first
% column, which stands for (N-1)! more.
equal_symbols :- listing = 0, blank(1), not rule(reduced), not rule(idempotent).
equal_rows    :- equal_symbols, not rule(_), not in_box(_,_,_), not in_region(_,_,_).

fixed(1,I,S)           :- equal_symbols, nth(I,S).
fixed(I,1,S)           :- equal_rows, nth(I,S).
factor(symbol(I),I)    :- equal_symbols, index(I).
factor(other_row(I),I) :- equal_rows, index(I), index(I+1).

% An option puts a symbol into a cell, unless what is fixed stands in its way.
taken(U,S)       :- fixed(R,C,S), in(R,C,U).
ruled_out(R,C,S) :- fixed(R,C,T), pool(S), S != T.
ruled_out(R,C,S) :- taken(U,S), in(R,C,U), not fixed(R,C,S).
option(R,C,S)    :- spot(R,C), pool(S), not ruled_out(R,C,S).

exactly(filled(R,C),1) :- spot(R,C).
exactly(has(U,S),1)    :- in(_,_,U), pool(S).

covers((R,C,S),filled(R,C)) :- option(R,C,S).
covers((R,C,S),has(U,S))    :- option(R,C,S), in(R,C,U).

% In a symmetric square, a cell and its mirror image agree. Only these two have the same R+C and
% the same |R-C|.
colours((R,C,S),mirror(R+C,|R-C|),S) :- option(R,C,S), rule(symmetric), R != C.

gives((R,C,S),cell(R,C,S)) :- option(R,C,S), listing = 1.

% Branch on the fixed cells, and then row by row, or symbol by symbol.
order(rows,filled(R,C),0)          :- spot(R,C), fixed(R,C,_).
order(rows,filled(R,C),R*N+C)      :- spot(R,C), not fixed(R,C,_), order(N).
order(symbols,filled(R,C),0)       :- spot(R,C), fixed(R,C,_).
order(symbols,has(row(R),S),S*N+R) :- spot(R,1), index(S), pool(S), order(N).
