% The picture: the numbers, and the signs between them.

#include "../latin/family/view.lp".

#defined sign/5.

#show less(R,C,Q,D)   : sign(R,C,"<",Q,D).
#show less(Q,D,R,C)   : sign(R,C,">",Q,D).
#show mark(R,C; Q,D)  : blamed(sign(R,C,_,Q,D)).
