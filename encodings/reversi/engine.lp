% Reversi for the game search, which runs these rules through the kernel.

#include "../games/search.lp".
#include "../reversi/rules.lp".
#include "../reversi/squares.lp".
#include "../reversi/turned.lp".
#include "../reversi/stability.lp".

% Each of these is made for our rules, and is left out when they are edited.
#include "../reversi/ceiling.lp".
#include "../reversi/guidance.lp".
#include "../reversi/evaluation.lp".
#include "../reversi/patterns.lp".
