% The plain square alone, for a caller that knows the clues and adds just the variants it needs.
% That saves reading the other files, and reading the clues back: only the holes are shown.

#include "../../latin/grid.lp".
#include "../../latin/square.lp".

#show.
#show cell(R,C,S)   : candidate(1,R,C,S), entry(1,R,C,S).
#show mate(K,R,C,S) : candidate(K,R,C,S), entry(K,R,C,S), K > 1.
