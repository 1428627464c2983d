% Which tile of its class lies on each cell, and how it is turned.
%
% Pinned tiles lie where they are pinned, and the others of a class follow in reading order, each
% with the fewest turns. For -c names=any, see any_names.lp.

#const names = first.

lies(C,T) :- pin(T,C).

% loose(T,Class,K): T is the K-th tile of its class that has no pin.
loose(T,Class,K) :-
    class(T,Class), not pin(T,_), K = #count { U : class(U,Class), not pin(U,_), U <= T }.
twins(Class) :- loose(_,Class,2).

% used(Class,K,C): at least K of them lie before cell C.
used(Class,0,C)     :- twins(Class), cell(C), names = first.
used(Class,K,C+1)   :- used(Class,K,C), K > 0, cell(C+1).
used(Class,K+1,C+1) :- used(Class,K,C), holds(C,Class), not pin(_,C), loose(_,Class,K+2).
lies(C,T) :-
    loose(T,Class,K+1), used(Class,K,C), not used(Class,K+1,C), holds(C,Class), not pin(_,C).

fewest(T,Pose,O) :- gives(T,Pose,O), not repeated(T,Pose), not pin(T,_,_,_), names = first.
place(C,T,Turns,F) :- pin(T,C,Turns,F), names = first, not invalid(_).
place(C,T,Turns,F) :- put(C,O), fewest(T,(F,Turns),O), lies(C,T).
place(C,T,Turns,F) :-
    put(C,O), fewest(T,(F,Turns),O), loose(T,Class,1), not twins(Class), not pin(_,C).

#show place/4.
#show shows/3.
