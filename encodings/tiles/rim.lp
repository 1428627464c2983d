% How often the tiles can show the rim label, beyond what the outside of the board takes.

rims(T,F,N) :- rim(L), face(T,F,1,_), N = #count { S : face(T,F,S,L) }.
supply(T,N) :- rims(T,0,_), N = #max { K : rims(T,_,K) }.
surplus(N) :- rim(_), N = #sum { K,T : supply(T,K); -1,C,S : outside(C,S) }.
