% The clues that a solution could give: cages with their sums, and numbers where those leave a doubt.

#include "../latin/family/cages.lp".

no_repeats.

kept(sum(K,T))     :- number(R,C,K), in(R,C,K), T = #sum { V : in(Q,D,K), cell(Q,D,V) }.
clue(given(R,C,V)) :- cell(R,C,V).
