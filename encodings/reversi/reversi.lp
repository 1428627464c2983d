% Reversi: sequences of legal moves, and those that reach a goal within `depth` moves.
%
%   clingo encodings/reversi/reversi.lp instances/reversi/opening.lp -c depth=4 -n 0
%     => 244 models
%   clingo encodings/reversi/reversi.lp instances/reversi/wipeout.lp -c depth=9
%     => SATISFIABLE
%
% Takes size(N), piece(Side,Row,Col) and to_move(Side), with the sides black and white; without
% them, it starts a game on 8x8. Shows play(Row,Col,T) and pass(T), for the moves T = 1, 2, ...
% Grounds to O(depth * cells) rules.

#include "../reversi/rules.lp".     % the legal moves of a position, and what they flip
#include "../games/sequences.lp".   % one legal move at each step
#include "../reversi/goals.lp".
#include "../reversi/invalid.lp".

#const depth = 1.

% Test: a goal is reached in time.
:- goal(_), not arrived(_), not invalid(_).

% Only for speed.
#include "../reversi/within_target.lp".
#include "../reversi/symmetry.lp".
