% KenKen: fill a Latin square with the numbers 1 to N so that each cage makes its target.
%
%   clingo encodings/kenken/kenken.lp instances/kenken/kenken-6.lp -n 0
%     => 1 model
%
% Input: size(N), cage(R,C,Cage), given(R,C,V), and the targets of signs.lp.
% Output: cell(R,C,V).

#include "../latin/latin.lp".
#include "../kenken/invalid.lp".  % reads the size and signs.lp, and tests the instance

% may(Cage,T,Operation): the cage may make its target T by that operation.
may(Cage,T,Operation) :- target(Cage,T,Sign), means(Sign,Operation).
may(Cage,T,Operation) :- target(Cage,T), means(_,Operation).

% A cage's cells are numbered from 1, and holds(Cage,I,V) says that the I-th holds V.
member(Cage,I,R,C) :- cage(R,C,Cage), I = #count { Q,D : cage(Q,D,Cage), (Q,D) <= (R,C) }.
holds(Cage,I,V)    :- member(Cage,I,R,C), cell(R,C,V).

% To subtract or to divide, start from one number and take all the others from it. If V divided by
% the others is T, the product of all is V*V/T.
made(Cage) :- may(Cage,T,add), #sum { V,I : holds(Cage,I,V) } = T.
made(Cage) :- may(Cage,T,subtract), holds(Cage,I,V), #sum { W,J : holds(Cage,J,W), J != I } = V-T.
made(Cage) :- may(Cage,T,multiply), whole_product(Cage,T).
made(Cage) :- may(Cage,T,divide), T > 0, holds(Cage,_,V), V\T = 0, whole_product(Cage,V*V/T).

:- well_formed, aim(Cage,_), not made(Cage).

% The product of a cage's first I numbers, as long as the whole could still be of use.
limit(Cage,T)   :- may(Cage,T,multiply), T > 0.
limit(Cage,N*N) :- may(Cage,_,divide), order(N).

product(Cage,0,1)     :- limit(Cage,_).
product(Cage,I,P*V)   :- product(Cage,I-1,P), holds(Cage,I,V), limit(Cage,L), V <= L/P.
whole_product(Cage,P) :- product(Cage,I,P), not member(Cage,I+1,_,_).
