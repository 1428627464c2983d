% Why some facts are no instance of reversi. This adds to games/invalid.lp.

#include "../reversi/defaults.lp".

#defined goal/1.
#defined target/3.

flaw(odd_size(N))    :- opening(_), size(N), N\2 = 1.
flaw(goal(G))        :- goal(G), G != wipeout, G != pass, G != target.
flaw(two_goals)      :- goal(G), goal(H), G < H.
flaw(two_goals)      :- target(_,_,_), goal(G), G != target.
flaw(no_goal)        :- target(_,_,_), not goal(_).
flaw(side(Side))     :- target(Side,_,_), not other(Side,_).
flaw(off_board(R,C)) :- target(_,R,C), not at(R,C,_).

wording(out_of_turn,"say whose turn it is, with `to_move: black` or `white`").
message(odd_size,"a board of {0} rows has no centre to start from").
message(goal,"there is no goal {0}").
message(two_goals,"give a goal or a target, not both").
message(no_goal,"a target needs goal(target)").

concerns(two_goals,target).
