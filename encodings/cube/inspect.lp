% Shows a cube's faces, and what makes it impossible, if anything does.
%
%   clingo encodings/cube/inspect.lp instances/cube/two-turns.lp
%     => seen(f,4,"Y")

#include "../cube/invalid.lp".

#show seen(F,I,Text) : spot(F,I,S), shows(S,K), called(K,Text).
