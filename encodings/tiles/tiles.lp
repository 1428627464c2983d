% Tile matching: lay a tile on every cell of a board so that the labels that meet match.
%
%   clingo encodings/tiles/tiles.lp instances/tiles/hundespiel.lp -n 0
%     => 2 models
%   clingo encodings/tiles/tiles.lp instances/tiles/hundespiel.lp -n 0 -c symmetry=off
%     => 8 models
%   clingo encodings/tiles/tiles.lp instances/tiles/drive-ya-nuts.lp -n 0 \
%       --configuration=crafty --heuristic=Domain --trans-ext=no --contraction=10,decisionSeq
%     => 1 model
%
% The last call has the fastest options. Grounds to O(cells * tiles * orientations * sides) rules.
%
% Input: see input.lp. Shows place(C,T,Turns,Flipped): tile T lies on cell C, turned over if Flipped
% is 1 and then turned clockwise; and shows(C,S,L): the label at side or corner S of cell C. A
% symmetric solution also shows unchanged(G) for each motion G that takes it to itself.

#include "../tiles/invalid.lp".       % the input, and invalid/1: why it is no puzzle
#include "../common/motions.lp".      % motion/5: how the board can be turned
#include "../tiles/geometry.lp".      % meets/4, outside/2: where the cells touch
#include "../tiles/orientations.lp".  % orientation/3, has/3, copies/2, mates/2: how tiles can lie
#include "../tiles/fits.lp".          % fits/2: what the pins and the rim leave to a cell

#defined invalid/1.
#defined follows/2.  % see pruning.lp

% Generate: some tile in some orientation on every cell.
{ put(C,O) : fits(C,O) } >= 1 :- cell(C), not invalid(_).
shows(C,S,L) :- put(C,O), has(O,S,L).

% Test: a cell holds only one, for it shows one label at each side.
:- joint(C,S,_), not follows(C,S), 2 { shows(C,S,L) }.
:- alike(O,P), put(C,O), put(C,P).

% Test: the labels that meet match.
welcomes(D,T,L) :- shows(D,T,M), mates(L,M).
:- meets(C,S,D,T), shows(C,S,L), not welcomes(D,T,L).

% Test: no tile is used more often than there are copies of it.
holds(C,Class) :- put(C,O), orientation(O,Class,_).
:- copies(Class,N), { holds(C,Class) } > N.

#show.

#include "../tiles/names.lp".      % place/4: which of several equal tiles lies where
#include "../tiles/any_names.lp".  % the same, for rules of your own

% For speed.
#include "../tiles/pruning.lp".   % constraints that follow from the rules
#include "../tiles/order.lp".     % the order of the search
#include "../tiles/symmetry.lp".  % one solution of each class
