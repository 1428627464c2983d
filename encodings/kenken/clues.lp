% The clues that a solution could give: cages with their targets, and numbers where those leave a
% doubt.

#include "../latin/family/cages.lp".

size(K,Size) :- number(R,C,K), in(R,C,K), Size = #count { Q,D : in(Q,D,K) }.
pair(K,V,W)  :- size(K,2), in(R,C,K), in(Q,D,K), cell(R,C,V), cell(Q,D,W), V > W.

% The product of a cage's numbers, cell by cell. The last one is the whole.
factor(K,I,V)    :- in(R,C,K), cell(R,C,V), I = #count { Q,D : in(Q,D,K), (Q,D) <= (R,C) }, I < 5.
product(K,0,1)   :- size(K,_).
product(K,I,P*V) :- product(K,I-1,P), factor(K,I,V).

% Three in four cages of two cells are divided where that is possible, and else subtracted.
inexact(K)       :- number(R,C,K), in(R,C,K), luck(R,C,X), X\4 = 0.
exact(K,V/W,"/") :- pair(K,V,W), V\W = 0, not inexact(K).
exact(K,V-W,"-") :- pair(K,V,W), V\W > 0, not inexact(K).

kept(target(K,V))      :- size(K,1), factor(K,1,V).
kept(target(K,T,Sign)) :- exact(K,T,Sign).
kept(target(K,T,"x"))  :- multiplied(K), size(K,Size), product(K,Size,T).
kept(target(K,T,"+"))  :- size(K,Size), Size > 1, not exact(K,_,_), not multiplied(K),
                          T = #sum { V,I : factor(K,I,V) }.

% Of the other cages of several cells, half are multiplied and half added.
multiplied(K) :- size(K,Size), Size > 1, not exact(K,_,_), number(R,C,K), luck(R,C,X), X < 50.

clue(given(R,C,V)) :- cell(R,C,V).
