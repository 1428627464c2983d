% Tic-tac-toe for the game search, which runs these rules through the kernel.

#include "../games/search.lp".
#include "rules.lp".

% Try first the cells that lie on the most lines.
lines(C,N) :- cell(C), N = #count { D,B : axis(D), row(D,C,B,_); D,B : axis(D), row(D,_,B,C);
                                    D,C : axis(D), row(D,_,C,_) }.
counted(next,lines(N),C) :- move(next,C), lines(C,N).
weight(order,lines(N),N) :- lines(_,N).
