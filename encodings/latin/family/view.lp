% The numbers of a square, with the given ones in bold.

#include "../../latin/family/square.lp".

#defined cell/3.
#defined blamed/1.  % blamed(Fact): a clue that `explain` points at

spot(1..N,1..N) :- order(N).

% A terminal has no borders, so an empty cell shows the name of its cage.
#show glyph(R,C,Cage) : cage(R,C,Cage), not cell(R,C,_).

#show.
#show fill(R,C,white) : spot(R,C).
#show label(R,C,V) : cell(R,C,V).
#show label(R,C,V) : given(R,C,V), not cell(R,C,_).
#show bold(R,C)    : given(R,C,_).
#show mark(R,C)    : blamed(given(R,C,_)).
