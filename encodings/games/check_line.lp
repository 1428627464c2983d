% What the board games' check.lp files share: the order of a line, and its faults.
% Each adds other/2, allowed/3, ended/1, and how a move changes on/4.

#defined size/1.
#defined piece/3.
#defined to_move/1.
#defined play/3.
#defined pass/1.

step(T)   :- play(_,_,T).
step(T)   :- pass(T).
moment(0).
moment(T) :- step(T).
last(T)   :- moment(T), not step(T+1).

mover(Side,0)  :- to_move(Side).
mover(Other,T) :- step(T), mover(Side,T-1), other(Side,Other).

on(Side,R,C,0) :- piece(Side,R,C).
on(Side,R,C,T) :- play(R,C,T), free(R,C,T-1), mover(Side,T-1).

square(1..N,1..N) :- size(N).
free(R,C,T)       :- moment(T), square(R,C), not piece(_,R,C), U > T : play(R,C,U).
one_move(T)       :- step(T), 1 { play(R,C,T); pass(T) } 1.

fault(T,out_of_order(T)) :- step(T), not moment(T-1).
fault(T,two_moves(T))    :- step(T), not one_move(T).
fault(T,after_end(T))    :- step(T), ended(T-1).
fault(T,illegal(T,R,C))  :- play(R,C,T), moment(T-1), not ended(T-1), not allowed(R,C,T-1).
fault(T,needless_pass(T)) :- pass(T), allowed(_,_,T-1).

faulty        :- fault(_,_).
problem(What) :- fault(T,What), T <= U : fault(U,_).

#show problem/1.
