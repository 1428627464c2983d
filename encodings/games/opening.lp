% An instance before its moves, as the Python layer reads it: the pieces, whose turn it is, and
% what is invalid.

#include "../games/start.lp".

root(0).

% Without passes, the number of empty cells tells whose turn it is; search.lp needs that.
odd_start         :- N = #count { C : at(Row,Col,C), not placed(_,Row,Col) }, N\2 = 1.
even_mover(Side)  :- starter(Side), not odd_start, not passes.
even_mover(Other) :- starter(Side), other(Side,Other), odd_start, not passes.

#show placed/3.
#show starter/1.
#show even_mover/1.
