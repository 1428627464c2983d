% Any game on placing.lp: sequences of up to `depth` legal moves. Give clingo the game's rules too.
%
%   clingo encodings/games/game.lp encodings/connect4/rules.lp instances/connect4/empty-grid.lp \
%       -c depth=3 -n 0
%     => 343 models
%
% Takes the facts of instance.lp. Shows play(Row,Col,T) and pass(T), for the moves T = 1, 2, ...

#include "../games/placing.lp".
#include "../games/sequences.lp".

#const depth = 1.
