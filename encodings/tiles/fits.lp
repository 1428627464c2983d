% fits(C,O): the pins and the rim leave orientation O to cell C.

#defined invalid/1.

pinned(C,O) :- pin(T,C,Turns,Flipped), gives(T,(F,Turns),O), F\2 = Flipped.
pinned(C,O) :- pin(T,C), not pin(T,C,_,_), gives(T,_,O).
barred(C,O) :- pin(_,C), orientation(O,_,_), not pinned(C,O).
barred(C,O) :- rim(L), outside(C,S), orientation(O,_,_), not has(O,S,L).
fits(C,O)   :- cell(C), orientation(O,_,_), not barred(C,O), not invalid(_).
