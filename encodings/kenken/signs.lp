% The ways in which people write the four operations.

#defined target/3.  % target(Cage,T,Sign): the numbers of the cage make T by that operation
#defined target/2.  % target(Cage,T): they make T by any of the four

means("+",add).
means(("-"; "−"; "–"),subtract).
means(("x"; "X"; "×"; "*"; "·"),multiply).
means(("/"; "÷"; ":"),divide).

aim(Cage,T) :- target(Cage,T,_).
aim(Cage,T) :- target(Cage,T).
