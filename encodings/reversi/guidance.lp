% What makes the search fast. The ceiling is a proof; all else only decides what is tried first.

% The foe keeps its stable discs, so the score is at most all cells less twice those.
counted(now,cell,C)   :- cell(C).
counted(now,stable,C) :- stable(turned,C).
weight(ceiling,cell,1).
weight(ceiling,stable,-2).

% A cheap guess at the ceiling, in hundredths. Where even the guess would not cut, it is skipped.
weight(outlook,cell,100).
weight(outlook,foe_disc,-130).
counted(now,foe_disc,C) :- foe(now,C).

% Parity: the last move in a region is an advantage, so play where an odd number is left.
odd(P,Q)       :- viewed(P), quadrant(Q,_), N = #count { C : empty(P,C), quadrant(Q,C) }, N\2 = 1.
preferred(P,C) :- odd(P,Q), quadrant(Q,C).

% Move order, in hundredths of a disc: leave few replies, and open few lines.
counted(next,reply,C)        :- legal(next,C).
counted(next,corner_reply,C) :- legal(next,C), square(corner,C).
counted(next,played(Name),C) :- move(next,C), square(Name,C), Name = (corner;x;c).
counted(next,odd,C)          :- move(next,C), preferred(now,C).
counted(next,room,C)         :- empty(next,C), step(D,B,C), foe(next,B).

weight(order,reply,-400).
weight(order,corner_reply,-400).
weight(order,played(corner),200).
weight(order,played(x),-100).
weight(order,played(c),-50).
weight(order,odd,100).
weight(order,room,-100).

% The openness of a move: the empty neighbours of the discs that it flips, its own cell included.
counted(next,opened(D),C) :- flip(next,C), open(now,D,C).
measure(openness,opened(D)) :- direction(D).
