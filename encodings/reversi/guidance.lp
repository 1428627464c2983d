% Which moves the search tries first. This changes no score.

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
