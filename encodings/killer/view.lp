% The picture: boxes in heavy borders and cages in dashed ones, each with its sum in its first cell.

#include "../latin/family/view.lp".
#include "../killer/boxes.lp".

#defined sum/2.

#show region(R,C,((R-1)/H,(C-1)/W))   : spot(R,C), boxes(H,W).
#show cage(R,C,Cage)                  : cage(R,C,Cage).
#show corner(R,C,T)                   : head(R,C,Cage), sum(Cage,T).
#show mark(R,C)                       : cage(R,C,Cage), blamed(sum(Cage,_)).
