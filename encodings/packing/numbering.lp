% Numbers the copies of a given packing as names.lp does, so that it can be tried on the rules.

#include "../packing/input.lp".

#defined cover/3.
#defined copy/3.

laid(P,A,C) :- cover(R,K,P), copy(R,K,A), cell(C,R,K), supply(P,N), N > 1.
first(P,A,Least) :- laid(P,A,_), Least = #min { C : laid(P,A,C) }.

#show cover/3.
#show copy(R,K,Least) : laid(P,A,C), first(P,A,Least), cell(C,R,K).
