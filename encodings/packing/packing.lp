% Polyomino packing: cover a board exactly with all the pieces.
%
%   clingo encodings/packing/packing.lp instances/packing/pentominoes-3x20.lp -n 0 \
%          --heuristic=Domain
%     => 2 models
%   clingo encodings/packing/packing.lp instances/packing/pentominoes-3x20.lp -n 0 \
%          --heuristic=Domain -c symmetry=off
%     => 8 models
%
% Input: see placements.lp. Output: cover(Row,Col,P), the piece on each cell; and where P has
% several copies, copy(Row,Col,A), with the same A on all the cells of one copy.
%
% Grounds to O(cells * poses * squares) rules.

#include "../packing/placements.lp".
#include "../packing/classes.lp".

% Generate: as many placements of each pile as it has pieces.
{ put(P,G,R,K) : fits(P,G,R,K) } = N :- stock(P,N), not mismatch.

% Test: one pile lies on each cell, and a pile does not overlap itself.
lies(P,R+Y,K+X) :- put(P,G,R,K), pose(P,G,Y,X).
:- spot(R,K), not { lies(P,R,K) } = 1.
:- spot(R,K), stock(P,N), N > 1, 2 { put(P,G,R-Y,K-X) : pose(P,G,Y,X) }.

% A pile of several pieces hands their names out in reading order; with -c names=any, in any order.
#const names = first.
mixed(Q) :- pile(P,Q), P != Q.
{ named(Q,G,R,K,P) : pile(P,Q) } = 1 :- put(Q,G,R,K), mixed(Q).
:- pile(P,Q), mixed(Q), copies(P,N), #count { G,R,K : named(Q,G,R,K,P) } != N.

% reached(Q,C,P): the pile has handed out name P, or a later one, before cell C.
reached(Q,C+1,P) :- named(Q,_,R,K,P), cell(C,R,K), names = first.
reached(Q,C+1,P) :- reached(Q,C,P), cell(C).
:- named(Q,_,R,K,P), cell(C,R,K), reached(Q,C,Later), Later > P.

cover(R,K,P)     :- lies(P,R,K), not mixed(P).
cover(R+Y,K+X,P) :- named(Q,G,R,K,P), pose(Q,G,Y,X).
copy(R+Y,K+X,C)  :- copies(P,N), N > 1, not mixed(P), put(P,G,R,K), pose(P,G,Y,X), cell(C,R,K).
copy(R+Y,K+X,C)  :- copies(P,N), N > 1, named(Q,G,R,K,P), pose(Q,G,Y,X), cell(C,R,K).

% For speed, with --heuristic=Domain: lay the lead piece, then always fill the first open cell,
% sweeping along the board's length. A narrow front shows dead ends soonest.
extent(H,W) :- H = #max { R : spot(R,_) }, W = #max { K : spot(_,K) }.
stride(1,H) :- extent(H,W), W > H.
stride(W,1) :- extent(H,W), W <= H.
front(P,G,D) :- pose(P,G), stride(A,B), D = #min { E : pose(P,G,Y,X), E = A*Y+B*X }.
#heuristic put(P,G,R,K) : fits(P,G,R,K), front(P,G,D), stride(A,B), extent(H,W).
           [A*(H-R)+B*(W-K)-D+1,true]
#heuristic put(P,G,R,K) : fits(P,G,R,K), lead(P), extent(H,W). [H*W+1@1,true]

#project put/4.
#show cover/3.
#show copy/3.
#show unchanged/1.
