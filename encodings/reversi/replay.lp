% Checks a line of moves on rules.lp itself, for when that is no longer what check.lp restates.

#include "../reversi/rules.lp".
#include "../reversi/defaults.lp".
#include "../reversi/goals.lp".
#include "../games/replay.lp".

met :- arrived(T), last(T).
problem(goal_missed(G)) :- goal(G), not met, not faulty.
message(goal_missed,"the line does not end at the goal ({0})").
