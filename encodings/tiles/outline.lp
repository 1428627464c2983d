% The board alone, for those who draw it or make tiles for it.

#include "geometry.lp".

#show site(C,Way,X,Y) : centre(C,X,Y), pointing(C,Way).
#show slot(C,S,X,Y) : joint(C,S,(X,Y)).
#show outside/2.
#show polygon/4.
#show rotation/5.
