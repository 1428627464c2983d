% What the board games' check.lp files share: the order of a line of moves, and its faults.
% Each adds how a move changes on(Side,R,C,T), the pieces after T moves, and defines
%
%     other(Side,Other)   allowed(R,C,T): R,C may be played after T moves   ended(T)

#defined size/1.     % size(N)
#defined piece/3.    % piece(Side,R,C)
#defined to_move/1.  % to_move(Side)
#defined play/3.     % play(R,C,T): the line's move T, from 1
#defined pass/1.     % pass(T)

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

fault(T,out_of_order(T))  :- step(T), not moment(T-1).
fault(T,two_moves(T))     :- step(T), not one_move(T).
fault(T,after_end(T))     :- step(T), ended(T-1).
fault(T,illegal(T,R,C))   :- play(R,C,T), moment(T-1), not ended(T-1), not allowed(R,C,T-1).
fault(T,needless_pass(T)) :- pass(T), allowed(_,_,T-1).

% Only the first fault is a problem: after it, the board means nothing.
faulty        :- fault(_,_).
problem(What) :- fault(T,What), T <= U : fault(U,_).

#show problem/1.
