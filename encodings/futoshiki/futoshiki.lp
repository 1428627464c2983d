% Futoshiki: fill a Latin square with the numbers 1 to N so that every inequality holds.
%
%   clingo encodings/futoshiki/futoshiki.lp instances/futoshiki/futoshiki-5.lp -n 0
%     => 1 model
%
% Input: size(N), given(R,C,V), and sign(R,C,"<",Q,D) or sign(R,C,">",Q,D) between two neighbours.
% Output: cell(R,C,V).

#include "../latin/latin.lp".
#include "../futoshiki/invalid.lp".  % reads the size, and tests the instance

#defined sign/5.

less(R,C,Q,D) :- sign(R,C,"<",Q,D).
less(Q,D,R,C) :- sign(R,C,">",Q,D).

at_least(R,C,1..V) :- cell(R,C,V).

% Whatever the smaller cell reaches, the larger one exceeds.
:- less(R,C,Q,D), at_least(R,C,V), not at_least(Q,D,V+1).
