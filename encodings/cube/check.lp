% Checks a solution by moving all 24 stickers. It may turn any of the six faces, or the whole cube.
% Add its turn/3 atoms to the instance as facts. Shows problem/1 for each fault.

#include "../cube/stickers.lp".

#defined turn/3.

after(S,K,0)  :- shows(S,K).
after(S2,K,T) :- after(S,K,T-1), turn(T,F,Q), moves(F,Q,S,S2).

problem(no_turn(T)) :- turn(T,F,Q), not moves(F,Q,_,_).
message(no_turn,"turn {0} is no face turn").

problem(two_turns(T)) :- turn(T,F,Q), turn(T,G,R), (F,Q) < (G,R).
message(two_turns,"there are two turns at step {0}").

problem(gap(T)) :- turn(T,_,_), T != 1, not turn(T-1,_,_).
problem(gap(T)) :- turn(T,_,_), T < 1.
message(gap,"turn {0} follows no other").

problem(mixed(F)) :- after((F,_),K,T), after((F,_),L,T), K < L, not turn(T+1,_,_).
message(mixed,"face {0} ends with more than one colour").

#show problem/1.
