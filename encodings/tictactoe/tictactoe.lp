% Tic-tac-toe: sequences of up to `depth` legal moves.
%
%   clingo encodings/tictactoe/tictactoe.lp instances/tictactoe/noughts-and-crosses.lp \
%       -c depth=3 -n 0
%     => 504 models
%
% Takes piece(Side,Row,Col) and to_move(Side), with the sides x and o; both may be left out.
% Shows play(Row,Col,T), for the moves T = 1, 2, ...

#include "../games/placing.lp".
#include "../tictactoe/rules.lp".
#include "../tictactoe/invalid.lp".
#include "../games/sequences.lp".

#const depth = 9.
