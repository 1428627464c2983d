% With -c names=any, a cell may hold any tile of its class, in any pose that gives its orientation.
% Rules of your own about place/4 need that; --project then merges the equivalent answers again.

{ place(C,T,Turns,F) : gives(T,(F,Turns),O) } = 1 :- put(C,O), names = any.
:- names = any, tile(T), 2 { place(C,T,Turns,F) }.
:- names = any, pin(T,C), not place(C,T,_,_), not invalid(_).
:- names = any, pin(T,C,Turns,F), not place(C,T,Turns,F), not invalid(_).

#project put(C,O) : fits(C,O), names = any.
