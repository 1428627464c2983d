% Which tile of its pile lies on each cell, and how it is turned.
%
% Pinned tiles lie where they are pinned, and the others of a pile follow in reading order, each
% with the fewest turns. For -c names=any, see any_names.lp.

#const names = first.

lies(C,T) :- pin(T,C).

% loose(T,P,K): T is the K-th tile of pile P that has no pin.
loose(T,P,K) :- pile(T,P), not pin(T,_), K = #count { U : pile(U,P), not pin(U,_), U <= T }.
twins(P) :- loose(_,P,2).

% used(P,K,C): at least K of them lie before cell C.
used(P,0,C) :- twins(P), cell(C), names = first.
used(P,K,C+1) :- used(P,K,C), K > 0, cell(C+1).
used(P,K+1,C+1) :- used(P,K,C), at(C,P), not pin(_,C), loose(_,P,K+2).
lies(C,T) :- loose(T,P,K+1), used(P,K,C), not used(P,K+1,C), at(C,P), not pin(_,C).

fewest(T,Pose,V) :- gives(T,Pose,V), not repeated(T,Pose), not pin(T,_,_,_), names = first.
place(C,T,Turns,F) :- pin(T,C,Turns,F), names = first.
place(C,T,Turns,F) :- put(C,V), fewest(T,(F,Turns),V), lies(C,T).
place(C,T,Turns,F) :- put(C,V), fewest(T,(F,Turns),V), loose(T,P,1), not twins(P), not pin(_,C).

#show place/4.
#show shows/3.
