% step(I,C): cell C comes I-th on a spiral from the middle of the board. The spiral winds about a
% point just off the centre of a cell, so that it closes each ring before the next.

% The rotation's entries are the squares of the two units of length.
weights(P,-B) :- rotation(_,_,B,P,_).
eccentric(C,P*(X/N)**2+Q*(Y/N)**2) :- offset(C,X,Y), cells(N), weights(P,Q).
middle(C) :- (_,C) = #min { (Far,D) : eccentric(D,Far) }.
distance(C,P*(8*(X-U)-4)**2+Q*(8*(Y-V)-2)**2) :-
    centre(C,X,Y), middle(M), centre(M,U,V), weights(P,Q).
step(I,C) :- distance(C,Far), I = #count { D : distance(D,Near), (Near,D) <= (Far,C) }.
