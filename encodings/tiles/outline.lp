% The board alone, for those who draw it.

#include "../tiles/input.lp".

#show site(C,Way,X,Y) : centre(C,X,Y), pointing(C,Way).
#show polygon/4.
#show squared_units(P,-B) : rotation(_,_,B,P,_).
