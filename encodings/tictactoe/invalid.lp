% Why some facts are no position of tic-tac-toe. This adds to games/invalid.lp.

#include "../tictactoe/setup.lp".

wording(size,"a tic-tac-toe board has 3 rows of 3 cells").
wording(out_of_turn,"X moves first, so these marks are out of turn; give `to_move`").
wording(two_winners,"both sides have three in a row").
