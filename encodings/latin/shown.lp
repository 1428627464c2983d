% The answer: every cell of the first square, and of each mate K, clues included.

cell(R,C,S)   :- entry(1,R,C,S).
mate(K,R,C,S) :- entry(K,R,C,S), K > 1.

#show cell/3.
#show mate/4.
