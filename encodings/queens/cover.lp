% Queens as an exact cover, for fast counts: see common/exact_cover.lp. An option is a square.

#defined placed/2.

% A large board has no count to wait for, and clingo finds one solution sooner.
unsuited :- size(N), N > 30.
line(1..N) :- size(N), not unsuited.

exactly((row(I); column(I)),1)         :- line(I).
exactly(placed(R,C),1)                 :- placed(R,C).
at_most((falling(R-C); rising(R+C)),1) :- line(R), line(C).

covers((R,C),(row(R); column(C); falling(R-C); rising(R+C))) :- line(R), line(C).
covers((R,C),placed(R,C)) :- placed(R,C).
gives((R,C),queen(R,C))   :- line(R), line(C).

% The middle lines have the most attackers, so they go first.
order(outwards,(row(I); column(I)),|2*I-N-1|) :- line(I), size(N).

% An empty board can be mirrored left to right.
mirrored(N) :- size(N), not placed(_,_).
maps(mirror,column(C),column(N+1-C))  :- mirrored(N), line(C).
maps(mirror,falling(D),rising(D+N+1)) :- mirrored(N), D = 1-N..N-1.
maps(mirror,rising(D+N+1),falling(D)) :- mirrored(N), D = 1-N..N-1.
