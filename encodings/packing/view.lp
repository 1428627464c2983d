% The picture of a board or a packing. The copies of a piece share its colour.

#include "../packing/input.lp".

#defined cover/3.
#defined copy/3.

cell(1..R,1..K) :- board(R,K).
cell(R,K) :- drawn(R,K).

part(R,K,(P,A)) :- cover(R,K,P), copy(R,K,A).
part(R,K,(P,0)) :- cover(R,K,P), not copy(R,K,_).
first(Part,R,K) :- part(_,_,Part), (R,K) = #min { (S,L) : part(S,L,Part) }.

#show.
#show cell_size(32).
#show fill(R,K,P)      : cover(R,K,P).
#show fill(R,K,grey)   : cell(R,K), not cover(R,K,_).
#show region(R,K,Part) : part(R,K,Part).
#show region(R,K,bare) : cell(R,K), not cover(R,K,_).
#show label(R,K,Name)  : first((P,_),R,K), called(P,Name).
