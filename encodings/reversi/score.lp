% The result of a finished game: the difference in discs, with the empty cells going to the winner.

#defined scored/1.  % scored(P): the score of P is wanted

ahead(P)  :- scored(P), #sum { 1,C : own(P,C); -1,C : foe(P,C) } > 0.
behind(P) :- scored(P), #sum { 1,C : own(P,C); -1,C : foe(P,C) } < 0.

counted(P,won,C)  :- scored(P), own(P,C).
counted(P,won,C)  :- ahead(P), empty(P,C).
counted(P,lost,C) :- scored(P), foe(P,C).
counted(P,lost,C) :- behind(P), empty(P,C).

weight(score,won,1).
weight(score,lost,-1).
