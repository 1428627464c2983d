% Why some facts are no futoshiki.

#include "../latin/family/invalid.lp".

#defined sign/5.

invalid(unknown_sign(R,C,Sign,Q,D)) :- sign(R,C,Sign,Q,D), Sign != "<", Sign != ">".
message(unknown_sign,"{2} is no sign; write < or >, as in 1,1 < 1,2").

invalid(sign_outside(R,C,Sign,Q,D)) :- sign(R,C,Sign,Q,D), shape(N,N), not 1 <= (R;C;Q;D) <= N.
message(sign_outside,"the sign {0},{1} {2} {3},{4} is outside the grid").

invalid(sign_apart(R,C,Sign,Q,D)) :- sign(R,C,Sign,Q,D), |R-Q| + |C-D| != 1.
message(sign_apart,"the sign {0},{1} {2} {3},{4} does not stand between neighbours").
