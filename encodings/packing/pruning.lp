% For speed: what the areas or a colouring rule out. No solution is lost.

#include "../packing/areas.lp".
#include "../packing/colouring.lp".

:- reason(area(_,_)), not invalid(_).
:- refutes(_,_), not invalid(_).

% The pieces that are used have the area to be covered, or at most that.
:- spare(pieces), room(N), #sum { S,P,I : used(P,I), size(P,S) } > N.
:- spare(pieces), room(N), #sum { S,P,I : used(P,I), size(P,S) } < N, required(_).
