% Checks a solution by moving all 24 stickers. Any of the six faces may be turned.

#include "../cube/stickers.lp".

#defined turn/3.

after(S,K,0)  :- shows(S,K).
after(S2,K,T) :- after(S,K,T-1), turn(T,F,Q), moves(F,Q,S,S2).

problem(no_turn(T))   :- turn(T,F,Q), not moves(F,Q,_,_).
problem(two_turns(T)) :- turn(T,F,Q), turn(T,G,R), (F,Q) < (G,R).
problem(gap(T))       :- turn(T,_,_), T != 1, not turn(T-1,_,_).
problem(gap(T))       :- turn(T,_,_), T < 1.
problem(mixed(F))     :- after((F,_),K,T), after((F,_),L,T), K < L, not turn(T+1,_,_).

#show problem/1.
