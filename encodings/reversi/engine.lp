% Reversi for the game search, which runs these rules through the kernel.

#include "../games/search.lp".
#include "../reversi/rules.lp".
#include "../reversi/squares.lp".
#include "../reversi/stability.lp".
#include "../reversi/guidance.lp".
#include "../reversi/evaluation.lp".
