% Connect Four: sequences of up to `depth` legal moves.
%
%   clingo encodings/connect4/connect4.lp instances/connect4/empty-grid.lp -c depth=4 -n 0
%     => 2,401 models
%
% Takes size(Rows,Columns), piece(Side,Row,Col) and to_move(Side), with the sides red and yellow;
% each may be left out. Row 1 is on top. Shows play(Row,Col,T), for the moves T = 1, 2, ...

#include "../games/placing.lp".
#include "../connect4/rules.lp".
#include "../connect4/invalid.lp".
#include "../games/sequences.lp".

#const depth = 1.
