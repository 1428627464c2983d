% Why some facts are no KenKen.

#include "../latin/family/invalid.lp".
#include "../kenken/signs.lp".

invalid(unknown_sign(Cage,T,Sign)) :- target(Cage,T,Sign), not means(Sign,_).
message(unknown_sign,"{2} is no operation; write + - x or / after the number, as in 12+").

invalid(no_such_cage(Cage,T)) :- aim(Cage,T), not cage(_,_,Cage).
message(no_such_cage,"there is no cage {0} in the grid").

% In clingo's order of terms, every number comes before the name a, and every text after it.
invalid(negative(Cage,T)) :- aim(Cage,T), not 0 <= T < a.
message(negative,"the target of cage {0} must be a number from 0; a sign comes after it, as in 2-").

invalid(two_targets(Cage,T)) :- aim(Cage,T),
                                #count { U,S : target(Cage,U,S); U : target(Cage,U) } > 1.
message(two_targets,"cage {0} has two targets").

invalid(without_target(R,C,Cage)) :- head(R,C,Cage), not aim(Cage,_).
message(without_target,"cage {2} has no target").
concerns(without_target,cages,0).
