% The picture: cages in heavy borders, each with its target in the corner of its first cell.

#include "../latin/family/view.lp".
#include "../kenken/signs.lp".

printed(add,"+"; subtract,"−"; multiply,"×"; divide,"÷").

#show region(R,C,Cage)    : cage(R,C,Cage).
#show region(R,C,(R,C))   : spot(R,C), not cage(R,C,_).
#show corner(R,C,T,Sign)  : head(R,C,Cage), target(Cage,T,S), means(S,How), printed(How,Sign).
#show corner(R,C,T)       : head(R,C,Cage), target(Cage,T).
#show mark(R,C)           : cage(R,C,Cage), blamed(target(Cage,_,_); target(Cage,_)).
