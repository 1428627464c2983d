% Symmetry breaking for the question "is there a solution?". Add it beside latin.lp.
%
% Every solution can be renamed into one that passes these rules, so UNSATISFIABLE is still a
% proof. Counts shrink, though, and constraints of your own may not survive the renaming.

#defined product/2.

% Symbols are mere names unless a rule speaks of their order, or a word of their spelling.
named(K) :- square(K), rule(Name), Name != diagonal, Name != symmetric.
named(1) :- word_in(_,_,_).

% Of the letters that no clue shows, any will do: take the first ones.
spare(S) :- pool(S), not clue(_,_,_,S), not named(1).
:- free_letters, spare(S), spare(T), S < T, used(T), not used(S).

% A square without clues can be renamed so that its first row is in order.
:- blank(K), not named(K), nth(I,S), not entry(K,1,I,S).

% If nothing at all is given, the other rows can be sorted by the first square's first column. Rows,
% columns and symbols can then still be renamed alike, which lays out the cycles of the second
% square's first column one after the other: 2 -> 3 -> 4 -> 2, 5 -> 6 -> 5.
untouched :- not clue(_,_,_,_), not boxes(_,_), not in_region(_,_,_), not word_in(_,_,_).
:- untouched, not rule(_), square(2), nth(I,S), not entry(1,I,1,S).
:- untouched, not rule(_), entry(2,R,1,S), nth(I,S), I > R+1.

% The laws survive the same renaming, which lays out the cycles of the last column.
:- untouched, not rule(reduced), not rule(diagonal), order(N), product(1,(A,N,X)), X < A-1.
