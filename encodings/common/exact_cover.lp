% Exact cover with colours: choose options so that each item is covered as often as it must be, and
% so that the options that colour an item agree. Give it to clingo beside a kind's cover.lp.
%
%   clingo encodings/common/exact_cover.lp encodings/packing/cover.lp \
%          instances/packing/pentominoes-3x20.lp -n 0 -q
%     => 8 models

#defined exactly/2.  % exactly(I,N): N of the chosen options cover item I
#defined at_most/2.  % at_most(I,N): at most N do
#defined covers/2.   % covers(O,I): option O covers item I. Each covers some item of exactly/2
#defined colours/3.  % colours(O,I,C): option O gives the colour C to I, which no option covers
#defined gives/2.    % gives(O,Atom): a solution with option O has this atom
#defined always/1.   % always(Atom): every solution has

% The compiled search also reads these:
%
%   order(Name,I,Rank)   an order to branch in: the items of lowest rank come first
%   maps(G,I,J)          the symmetry G takes item I to item J; what it does not mention stays
%   recolours(G,I,C,D)   and the colour C of I to the colour D of I's image
%   factor(Why,N)        each cover stands for N solutions, as under a normal form
%   incomplete           the kind's own rules have to derive the rest of a solution from its atoms
%   unsuited             this instance is no exact cover; clingo gets it
%
% For a count it sets the constant `listing` to 0, so that a cover.lp can spare gives/2.

{ chosen(O) } :- covers(O,_).

:- exactly(I,N), not { chosen(O) : covers(O,I) } = N.
:- at_most(I,N), not { chosen(O) : covers(O,I) } <= N.

coloured(I,C) :- chosen(O), colours(O,I,C).
:- colours(_,I,_), 2 { coloured(I,C) }.

in_solution(Atom) :- chosen(O), gives(O,Atom).
in_solution(Atom) :- always(Atom).

#defined unsuited/0.
#show.
#show unsuited/0.
#show Atom : in_solution(Atom).
