% Polyomino packing: cover a board exactly with all the pieces.
%
%   clingo encodings/packing/packing.lp instances/packing/pentominoes-3x20.lp -n 0 \
%          --heuristic=Domain
%     => 2 models
%   clingo encodings/packing/packing.lp instances/packing/pentominoes-3x20.lp -n 0 \
%          --heuristic=Domain -c symmetry=off
%     => 8 models
%
% Input: see placements.lp. Output: cover(Row,Col,P), the piece on each cell; and where P has several
% copies, copy(Row,Col,A), with the same A on all the cells of one copy.
%
% Grounds to O(cells * poses * squares) rules.

#include "placements.lp".
#include "classes.lp".

% Generate and test: an exact cover, by as many of each pile as there are.
{ put(P,I) : fits(P,I) } = N :- stock(P,N), not mismatch.
:- cell(C), not #count { P,I : put(P,I), covers(P,I,C) } = 1.

% A pile of several pieces hands their names out in reading order; with -c names=any, in any order.
#const names = ordered.
mixed(Q) :- pile(P,Q), P != Q.
{ named(Q,I,P) : pile(P,Q) } = 1 :- put(Q,I), mixed(Q).
:- pile(P,Q), mixed(Q), copies(P,N), #count { I : named(Q,I,P) } != N.
:- named(Q,I,P), named(Q,J,O), I < J, P > O, names = ordered.

lies(P,I,C) :- put(P,I), covers(P,I,C), not mixed(P).
lies(P,I,C) :- named(Q,I,P), covers(Q,I,C).

cover(R,K,P)  :- lies(P,_,C), cell(C,R,K).
copy(R,K,I/8) :- lies(P,I,C), cell(C,R,K), copies(P,N), N > 1.

% For speed, with --heuristic=Domain: lay the lead piece, then always fill the first open cell,
% sweeping along the board's length. A narrow front shows dead ends soonest.
wide :- #count { K : cell(_,_,K) } > Rows, Rows = #count { R : cell(_,R,_) }.
sweep(C,N) :- wide, cell(C,R,K), N = #count { L,S : spot(S,L), (L,S) <= (K,R) }.
sweep(C,C) :- not wide, cell(C).
begins(P,I,N) :- fits(P,I), N = #min { M : covers(P,I,C), sweep(C,M) }.
#heuristic put(P,I) : begins(P,I,N), cells(All). [All-N+1,true]
#heuristic put(P,I) : fits(P,I), lead(P), cells(All). [All+1@1,true]

#project put/2.
#show cover/3.
#show copy/3.
#show unchanged/1.
