% Which moves the search tries first. This changes no score.

% Parity: the last move in a region is an advantage, so play where an odd number is left.
odd(P,Q)       :- viewed(P), quadrant(Q,_), N = #count { C : empty(P,C), quadrant(Q,C) }, N\2 = 1.
preferred(P,C) :- odd(P,Q), quadrant(Q,C).

% Move order, in hundredths of a disc. Most moves of a proof would do, so the best is the one that
% leaves the other side least to try: few replies, and many discs that can be flipped later.
bordering(C) :- step(D,B,C), empty(next,B).

counted(next,reply,C)        :- legal(next,C).
counted(next,corner_reply,C) :- legal(next,C), square(corner,C).
counted(next,last_reply,C)   :- legal(next,C), not bordering(C).
counted(next,frontier,C)     :- own(next,C), bordering(C).
counted(next,x_square,C)     :- move(next,C), square(x,C).
counted(next,risky,C)        :- move(next,C), beside(K,C), empty(now,K).

weight(order,reply,-400).
weight(order,corner_reply,-400).
weight(order,last_reply,-275).
weight(order,frontier,100).
weight(order,x_square,-50).
weight(order,risky,-200).
