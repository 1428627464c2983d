% Checks an answer: give it an instance and cell/3 facts, and it shows problem/1 for each fault.

#include "../latin/check.lp".
#include "../latin/family/square.lp".

#defined sign/5.

problem(sign(R,C,less,Q,D))    :- sign(R,C,"<",Q,D), cell(R,C,V), cell(Q,D,W), not V < W.
problem(sign(R,C,greater,Q,D)) :- sign(R,C,">",Q,D), cell(R,C,V), cell(Q,D,W), not V > W.
message(sign,"row {0}, column {1} is not {2} than row {3}, column {4}").
