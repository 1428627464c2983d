% The player `squares`: the best-weighted square, and among those the one that flips most.

#include "../games/search.lp".
#include "../reversi/rules.lp".
#include "../reversi/squares.lp".

worth(corner,120; c,-20; a,20; b,5; x,-40; ring_a,-5; ring_b,-5; box_a,15; box_b,3; centre,3).

counted(next,played(Name),C) :- move(next,C), square(Name,C).
counted(next,flipped,C)      :- flip(next,C).

% No move flips a hundred discs, so flips only break ties.
weight(order,played(Name),100*W) :- worth(Name,W).
weight(order,flipped,1).
