% Reversi for the game search, which runs these rules through the kernel.

#include "../games/search.lp".
#include "rules.lp".
#include "squares.lp".
#include "stability.lp".
#include "guidance.lp".
#include "evaluation.lp".
