% Packing: cover a board of squares, triangles, hexagons or cubes with pieces.
%
%   clingo encodings/packing/packing.lp instances/packing/pentominoes-3x20.lp -n 0 \
%          --heuristic=Domain
%     => 2 models
%   clingo encodings/packing/packing.lp instances/packing/pentominoes-3x20.lp -n 0 \
%          --heuristic=Domain -c symmetry=off
%     => 8 models
%   clingo encodings/packing/packing.lp instances/packing/soma.lp -n 0 -q --heuristic=Domain
%     => 240 models
%
% Input: see input.lp. Shows cover(Row,Column,P), the piece on each cell; and where P has several
% copies, copy(Row,Column,A), with the same A on all the cells of one copy.
%
% Grounds to O(cells * orientations * parts) rules.

#include "../packing/invalid.lp".     % the input, and invalid/1: why it is no puzzle
#include "../packing/placements.lp".  % stock/2, fits/3, part/3, step/3: how the pieces can lie

% Generate: for each class of equal pieces, as many placements as it has pieces, or fewer.
{ put(P,O,C) : fits(P,O,C) } = N  :- stock(P,N), not invalid(_), not spare(pieces).
{ put(P,O,C) : fits(P,O,C) } <= N :- stock(P,N), not invalid(_), spare(pieces).

% Define: the cells that they cover.
lies(P,D) :- put(P,O,C), part(P,O,Offset), step(Offset,C,D).
required(C) :- cell(C), not spare(cells), not listed(_,C), not invalid(_).

% Test: one class lies on each cell, or none where it may stay open; and its pieces do not overlap.
:- required(C), not { lies(P,C) } = 1.
:- cell(C), not required(C), 2 { lies(P,C) }.
:- cell(D), stock(P,N), N > 1, 2 { put(P,O,C) : step(Offset,C,D), part(P,O,Offset) }.
:- listed(I,_), not invalid(_), #count { C : listed(I,C), not lies(_,C) } != 1.

#project put/3.

#include "../packing/names.lp".    % cover/3, copy/3: which of several equal pieces lies where
#include "../packing/spare.lp".    % used/2: how many pieces are not spare
#include "../packing/fullest.lp".  % with spare pieces and cells, the objective

% For speed.
#include "../packing/pruning.lp".   % constraints that follow from the rules
#include "../packing/order.lp".     % the order of the search
#include "../packing/symmetry.lp".  % one solution of each class
