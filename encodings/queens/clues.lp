% The clues that a solution could give.

#defined queen/2.

clue(placed(R,C)) :- queen(R,C).
