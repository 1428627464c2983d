% Tic-tac-toe: sequences of up to `depth` legal moves.
%
%   clingo encodings/tictactoe/tictactoe.lp instances/tictactoe/noughts-and-crosses.lp \
%       -c depth=3 -n 0
%     => 504 models
%
% Takes size(3), piece/3 and to_move/1, with the sides x and o.
% Shows play(Row,Col,T), for the moves T = 1, 2, ...

#include "../tictactoe/rules.lp".
#include "../games/sequences.lp".

#const depth = 9.
