% Where the nooks of better.lp fit the level. Static tables:
%
%   nook(D,B)            a nook fits the push of a box on B in direction D
%   keep_clear(D,R,C,B)  for that, the square R rows below and C right of B has to be vacant
% It needs fitting.lp, which useless.lp includes.

#include "../../sokoban/pruning/nook_shapes.lp".

bare(S) :- square(S), not target(S).

% Every nook has a wall beside the line of the push; to ask first is only for speed.
flanked(D,B) :- lane(D,F,B,T), bare(B), bare(T), across(D,E), offset(E,V),
                not square((F;B;T)+V).
try_at(nook,D,E,B) :- flanked(D,B), across(D,E).

fitted(D,B,Name,E) :- walls_fit(nook,Name,D,E,B), bare(B+V) : laid(Name,floor,D,E,V).

% Of several that fit, take one with the least floor.
floor_size(Name,N) :- fitted(_,_,Name,_), N = #count { R,C : shape(Name,floor,R,C) }.
nook_at(D,B,Name,E) :- fitted(D,B,_,_),
                       (_,Name,E) = #min { (N,Other,F) : fitted(D,B,Other,F), floor_size(Other,N) }.

% Where the push back fits too, neither square is the better one.
nook(D,B)           :- nook_at(D,B,_,_), step(D,B,T), step(Back,T,B), not nook_at(Back,T,_,_).
keep_clear(D,R,C,B) :- nook(D,B), nook_at(D,B,Name,E), turned(Name,floor,D,E,R,C),
                       (R,C) != (0,0).
