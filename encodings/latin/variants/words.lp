% word_in/3: rows or columns of the first square that spell a word from a list.

word(L,W) :- letter(L,W,1,_).

line(L,Way,I) :- word_in(L,Way,I), index(I).
line(L,Way,I) :- word_in(L,Way,(any;all)), index(I).

reads(row,R,C,S)    :- line(_,row,R), entry(1,R,C,S).
reads(column,C,R,S) :- line(_,column,C), entry(1,R,C,S).

% A word that the clues rule out has a letter that is no candidate, and is never grounded.
spells(L,Way,I) :- line(L,Way,I), word(L,W), reads(Way,I,P,S) : letter(L,W,P,S).

:- line(L,Way,I), not word_in(L,Way,any), not spells(L,Way,I).
:- well_formed, word_in(L,_,any), not spells(L,_,_).
