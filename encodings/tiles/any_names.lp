% With -c names=any, a cell may hold any tile of its pile, in any pose that gives its look. Rules of
% your own about place/4 need that; --project then merges the equivalent answers again.

{ place(C,T,Turns,F) : gives(T,(F,Turns),V) } = 1 :- put(C,V), names = any.
:- names = any, tile(T), 2 { place(C,T,Turns,F) }.
:- names = any, pin(T,C), not place(C,T,_,_).
:- names = any, pin(T,C,Turns,F), not place(C,T,Turns,F).

#project put(C,V) : fits(C,V), names = any.
