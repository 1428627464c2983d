% Checks an answer: give it an instance and cell/3 facts, and it shows problem/1 for each fault.

#include "../latin/check.lp".
#include "../latin/family/square.lp".
#include "../kenken/signs.lp".

% Each number is named by its cell, and they follow one another in reading order.
number(Cage,(R,C),V) :- cage(R,C,Cage), cell(R,C,V), index(V).
follows(Cage,X,Y)    :- number(Cage,X,_), Y = #min { Z : number(Cage,Z,_), Z > X }.
follows(Cage,start,Y) :- aim(Cage,_), Y = #min { Z : number(Cage,Z,_) }.

% left(Cage,S,X,Q): dividing the target, or the number S, by the other numbers before X leaves Q.
goal(Cage,none,T) :- aim(Cage,T).
goal(Cage,X,V)    :- number(Cage,X,V).
left(Cage,S,X,G)   :- goal(Cage,S,G), follows(Cage,start,X).
left(Cage,S,Y,Q)   :- left(Cage,S,S,Q), follows(Cage,S,Y).
left(Cage,S,Y,Q/V) :- left(Cage,S,X,Q), X != S, number(Cage,X,V), Q\V = 0, follows(Cage,X,Y).

total(Cage,Z) :- aim(Cage,_), Z = #sum { V,X : number(Cage,X,V) }.

gives(Cage,Z,add)             :- total(Cage,Z).
gives(Cage,V-(Z-V),subtract)  :- total(Cage,Z), number(Cage,_,V).
gives(Cage,T,multiply)        :- aim(Cage,T), left(Cage,none,#sup,1).
gives(Cage,Q,divide)          :- number(Cage,X,_), left(Cage,X,#sup,Q).

problem(target(Cage,T,Sign)) :- target(Cage,T,Sign), means(Sign,How), not gives(Cage,T,How).
message(target,"cage {0} does not make {1}{2}").

problem(any_target(Cage,T)) :- target(Cage,T), not gives(Cage,T,_).
message(any_target,"cage {0} does not make {1}").
