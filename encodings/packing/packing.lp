% Polyomino packing: cover a board exactly with all the pieces.
%
%   clingo encodings/packing/packing.lp instances/packing/pentominoes-3x20.lp -n 0 \
%          --heuristic=Domain
%     => 2 models
%   clingo encodings/packing/packing.lp instances/packing/pentominoes-3x20.lp -n 0 \
%          --heuristic=Domain -c symmetry=off
%     => 8 models
%
% Input: see input.lp. Shows cover(Row,Column,P), the piece on each cell; and where P has several
% copies, copy(Row,Column,A), with the same A on all the cells of one copy.
%
% Grounds to O(cells * orientations * squares) rules.

#include "../packing/invalid.lp".     % the input, and invalid/1: why it is no puzzle
#include "../packing/placements.lp".  % stock/2, fits/4, square/4: how the pieces can lie

#defined invalid/1.

% Generate: for each class of equal pieces, as many placements as it has pieces.
{ put(P,O,R,K) : fits(P,O,R,K) } = N :- stock(P,N), not invalid(_).

% Define: the cells that they cover.
lies(P,R+Y,K+X) :- put(P,O,R,K), square(P,O,Y,X).

% Test: one class lies on each cell, and its pieces do not overlap each other.
:- spot(R,K), not invalid(_), not { lies(P,R,K) } = 1.
:- spot(R,K), stock(P,N), N > 1, 2 { put(P,O,R-Y,K-X) : square(P,O,Y,X) }.

#project put/4.

#include "../packing/names.lp".  % cover/3, copy/3: which of several equal pieces lies where

% For speed.
#include "../packing/pruning.lp".   % a constraint that follows from the rules
#include "../packing/order.lp".     % the order of the search
#include "../packing/symmetry.lp".  % one solution of each class
