% How often the tiles can show the rim label, beyond what the outside of the board takes.

rims(T,F,N) :- rim(L), face(T,F,1,_), N = #count { S : face(T,F,S,L) }.
supply(T,N) :- rims(T,0,_), N = #max { K : rims(T,_,K) }.
surplus(N) :- rim(_), N = #sum { K,T : supply(T,K); -1,C,S : outside(C,S) }.

% If they have none to spare, it lies nowhere else.
inner(C,S) :- rim(_), joint(C,S,_), not outside(C,S).
barred(C,O) :- rim(L), surplus(N), N <= 0, inner(C,S), has(O,S,L).
