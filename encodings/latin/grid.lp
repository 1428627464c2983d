% The instance: its squares, their clues and holes, and the symbols.

#defined order/1.       % order(N): the square has N rows and N columns
#defined symbol/2.      % symbol(S,Text): the pool that its N symbols come from; 1..N if absent
#defined given/3.       % given(R,C,S): a clue
#defined squares/1.     % squares(M): M mutually orthogonal squares; as many as have clues if absent
#defined mate_given/4.  % mate_given(K,R,C,S): a clue of square K, from 2 to M
#defined rule/1.        % rule(Name): reduced, diagonal, symmetric, idempotent, qg3 ... qg7
#defined boxes/2.       % boxes(H,W): boxes of H rows and W columns tile the grid
#defined in_region/3.   % in_region(R,C,X): the cell lies in region X, of N cells
#defined word_in/3.     % word_in(L,Way,Where): list L is for a row or column: a number, any or all
#defined letter/4.      % letter(L,W,I,S): word W of list L has symbol S in place I

% Facts that are no instance get invalid/1 for an answer, and no square.
#include "../latin/invalid.lp".
#defined invalid/1.
well_formed :- not invalid(_).

index(1..N) :- well_formed, order(N).

square(1)    :- well_formed.
square(2..M) :- well_formed, squares(M).
square(2..M) :- well_formed, mate_given(M,_,_,_).

clue(1,R,C,S) :- well_formed, given(R,C,S).
clue(K,R,C,S) :- well_formed, mate_given(K,R,C,S).
hole(K,R,C)   :- square(K), index(R), index(C), not clue(K,R,C,_).

in_box(R,C,((R-1)/H,(C-1)/W)) :- boxes(H,W), index(R), index(C).

pool(S) :- well_formed, symbol(S,_).
pool(S) :- index(S), not symbol(_,_).

% A pool of more than N symbols leaves the choice of those that no clue shows.
free_letters :- well_formed, order(N), #count { S : pool(S) } > N.

used(S) :- pool(S), not free_letters.
used(S) :- free_letters, clue(_,_,_,S).
{ used(S) } :- free_letters, pool(S).
:- free_letters, order(N), #count { S : used(S) } != N.

% The I-th symbol of the square, in the order of the pool. Only rules and blank squares ask for it.
blank(K) :- square(K), not clue(K,_,_,_).
ranked :- rule(_).
ranked :- blank(_).
nth(I,S) :- ranked, used(S), I = #count { T : used(T), T <= S }.
