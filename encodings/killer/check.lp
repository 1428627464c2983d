% Checks an answer: give it an instance and cell/3 facts, and it shows problem/1 for each fault.

#include "../latin/check.lp".
#include "../latin/family/square.lp".
#include "../killer/boxes.lp".

#defined sum/2.

problem(twice(Cage,V)) :- cage(R,C,Cage), cell(R,C,V), cage(Q,D,Cage), cell(Q,D,V), (R,C) < (Q,D).
message(twice,"cage {0} holds {1} twice").

problem(sum(Cage,Z,T)) :- sum(Cage,T), Z = #sum { V,R,C : cage(R,C,Cage), cell(R,C,V), index(V) },
                          Z != T.
message(sum,"cage {0} adds up to {1}, not {2}").
