% The clues that a solution could give: the sign between any two neighbours, and a few numbers.

#include "../latin/family/luck.lp".

beside(R,C,R,C+1) :- cell(R,C,_), cell(R,C+1,_).
beside(R,C,R+1,C) :- cell(R,C,_), cell(R+1,C,_).

clue(sign(R,C,"<",Q,D)) :- beside(R,C,Q,D), cell(R,C,V), cell(Q,D,W), V < W.
clue(sign(R,C,">",Q,D)) :- beside(R,C,Q,D), cell(R,C,V), cell(Q,D,W), V > W.

% A number says more than a sign, so with all of them on offer few signs would stay.
clue(given(R,C,V)) :- cell(R,C,V), luck(R,C,X), X < 30.
