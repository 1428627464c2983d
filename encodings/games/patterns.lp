% Patterns for the estimate. What stands on a pattern's cells is the index into a table of learnt
% values, and the pattern's turns and mirror images share that table.

#include "../games/motions.lp".

#defined pattern/3.        % pattern(Name,Row,Col): a cell of a pattern
#defined symmetry/1.       % symmetry(M): the motion M changes nothing in the rules
#defined pattern_stage/2.  % pattern_stage(E,S): with E empty cells, use the S-th tables, from 0
#defined pattern_unit/1.   % pattern_unit(U): an entry of 1 is worth U hundredths of a point

symmetry((straight,keep,keep)).

% The cells in reading order are the digits 0, 1, ... of the index.
covers(Name,C)    :- pattern(Name,Row,Col), at(Row,Col,C).
digit(Name,I,C)   :- covers(Name,C), I = #count { B : covers(Name,B), B < C }.
moved(Name,M,I,B) :- digit(Name,I,A), symmetry(M), image(M,A,B).

% Of the images that lie on the same cells, one is enough.
apart(Name,M,L) :- moved(Name,M,_,C), symmetry(L), not moved(Name,L,_,C).
repeated(Name,M) :- moved(Name,M,0,_), moved(Name,L,0,_), L > M, not apart(Name,M,L).

pattern_cell(Name,M,I,C) :- moved(Name,M,I,C), not repeated(Name,M).
