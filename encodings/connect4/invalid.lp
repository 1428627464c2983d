% Why some facts are no position of Connect Four. This adds to games/invalid.lp.

#include "../connect4/setup.lp".

flaw(floating(R,C)) :- piece(_,R,C), at(R+1,C,_), not piece(_,R+1,C).

message(floating,"the disc at row {0}, column {1} has nothing below it; row 1 is on top").
concerns(floating,board).
wording(two_winners,"both sides have four in a row").
