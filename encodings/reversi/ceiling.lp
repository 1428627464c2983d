% A bound on the final score, by which the search cuts. It is true of our rules and our score.

% The foe keeps its stable discs, so the score is at most all cells less twice those.
counted(now,cell,C)   :- cell(C).
counted(now,stable,C) :- stable(turned,C).
weight(ceiling,cell,1).
weight(ceiling,stable,-2).

% A cheap guess at the ceiling, in hundredths. Where even the guess would not cut, it is skipped.
counted(now,foe_disc,C)   :- foe(now,C).
counted(now,foe_corner,C) :- foe(now,C), square(corner,C).
counted(now,corner,C)     :- square(corner,C).
weight(outlook,cell,100).
weight(outlook,corner,200).
weight(outlook,foe_disc,-150).
weight(outlook,foe_corner,-400).
