% Pigeonhole arguments, which take clause learning exponential time. Add it beside latin.lp.
%
% Within one row, the holes must be matched with the missing symbols; likewise within one column,
% and for one symbol its rows with its columns. If the options of W items all lie among the W
% options of one of them, no other item may take these, and W+1 such items are one too many.
%
% Sound, but grounding takes O(N^4) steps, so it pays only after a search has stalled.

#const few_pigeons = 5.

option((row,K,R),C,S)    :- candidate(K,R,C,S), not free_letters.
option((column,K,C),R,S) :- candidate(K,R,C,S), not free_letters.
option((symbol,K,S),R,C) :- candidate(K,R,C,S), not free_letters.

takes((row,K,R),C,S)    :- option((row,K,R),C,S), entry(K,R,C,S).
takes((column,K,C),R,S) :- option((column,K,C),R,S), entry(K,R,C,S).
takes((symbol,K,S),R,C) :- option((symbol,K,S),R,C), entry(K,R,C,S).

% A matching can be read from either side.
option(back(M),B,A) :- option(M,A,B), M = (_,_,_).
takes(back(M),B,A)  :- takes(M,A,B), M = (_,_,_).

item(M,A) :- option(M,A,_).
width(M,A,W) :- item(M,A), W = #count { B : option(M,A,B) }.

% Clause learning copes with few pigeons, and a very wide item is a narrow one from the other side.
narrow(M,A,W) :- width(M,A,W), order(N), few_pigeons < W, 3*W <= 2*N.
within(M,X,A) :- narrow(M,A,W), width(M,X,V), V <= W, option(M,A,B) : option(M,X,B).
crowd(M,A,W,P) :- narrow(M,A,W), P = #count { X : within(M,X,A) }.

:- crowd(_,_,W,P), P > W.
:- crowd(M,A,W,W), option(M,A,B), takes(M,X,B), not within(M,X,A).
