% Shows a cube's faces, and what makes it impossible, if anything does.
%
%   clingo encodings/cube/inspect.lp instances/cube/two-turns.lp
%     => seen(f,4,d)

#include "scheme.lp".

#show.
#show seen(F,I,K) : shows(S,K), spot(F,I,S).
#show impossible(What) : fault(R,What), not fault(P,_) : P = 1..R-1.
