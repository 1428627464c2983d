% What guides the game search through Connect Four. None of it changes an exact score.

held(P,own,C) :- own(P,C).
held(P,foe,C) :- foe(P,C).

% A threat is an empty cell that would complete a four.
three(A,B,C,E; A,B,E,C; A,C,E,B; B,C,E,A) :- four(A,B,C,E).
threat(P,Who,E) :- three(A,B,C,E), held(P,Who,A), held(P,Who,B), held(P,Who,C), empty(P,E).

% A cell is worth more the more fours it lies on.
fours(X,N) :- cell(X), N = #count { A,E : four(A,B,C,E), X = (A;B;C;E) }.

% Move order: win, leave the other side no win, make threats, and keep to the centre.
counted(next,wins,0)      :- lost(next).
counted(next,exposed,C)   :- threat(next,own,C), playable(next,C).
counted(next,threat,C)    :- threat(next,foe,C).
counted(next,played(N),C) :- move(next,C), fours(C,N).

weight(order,wins,100000).
weight(order,exposed,-10000).
weight(order,threat,100).
weight(order,played(N),N) :- fours(_,N).

% The estimate, in hundredths of a win.
counted(now,threats(Who),C) :- threat(now,Who,C).
counted(now,discs(Who,N),C) :- held(now,Who,C), fours(C,N).

sign(own,1; foe,-1).
weight(estimate,threats(Who),8*S)     :- sign(Who,S).
weight(estimate,discs(Who,N),S*(N/3)) :- sign(Who,S), fours(_,N).

group(threats(Who),threats) :- sign(Who,_).
group(discs(Who,N),centre)  :- sign(Who,_), fours(_,N).
