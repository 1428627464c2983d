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
% The last call has the fastest options. The input is declared in the included files.
% Grounds to O(cells * tiles * poses * sides) rules.
%
% Shows place(C,T,Turns,Flipped): tile T lies on cell C, turned over if Flipped is 1 and then
% turned clockwise; and shows(C,S,L): the label at side or corner S of cell C. A symmetric
% solution also shows unchanged(G) for each motion G that takes it to itself.

#include "../common/shapes.lp".  % the cells of a board
#include "../tiles/matching.lp".           % the rules
#include "../tiles/motions.lp".            % one solution of each class, if tiles may turn
#include "../tiles/names.lp".              % from looks back to tiles, and what is shown
#include "../tiles/any_names.lp".          % for rules of your own
