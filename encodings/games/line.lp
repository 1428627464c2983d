% The order of a line of moves, and its faults. Whoever includes this defines
%
%     allowed(R,C,T): R,C may be played after T moves     finished(T): the game is over then

#defined play/3.  % play(R,C,T): the line's move T, from 1
#defined pass/1.  % pass(T)

ply(T)      :- play(_,_,T).
ply(T)      :- pass(T).
moment(0).
moment(T)   :- ply(T).
last(T)     :- moment(T), not ply(T+1).
one_move(T) :- ply(T), 1 { play(R,C,T); pass(T) } 1.

fault(T,out_of_order(T))  :- ply(T), not moment(T-1).
fault(0,out_of_order(0))  :- ply(0).
fault(T,two_moves(T))     :- ply(T), not one_move(T).
fault(T,after_end(T))     :- ply(T), finished(T-1).
fault(T,illegal(T,R,C))   :- play(R,C,T), moment(T-1), not finished(T-1), not allowed(R,C,T-1).
fault(T,needless_pass(T)) :- pass(T), allowed(_,_,T-1).

message(out_of_order,"move {0} follows no move").
message(two_moves,"there are two moves at step {0}").
message(after_end,"move {0} comes after the end of the game").
message(illegal,"move {0}, at row {1}, column {2}, is illegal").
message(needless_pass,"move {0} is a pass, but there is a legal move").

% Only the first fault is a problem: after it, the board means nothing.
faulty        :- fault(_,_).
problem(What) :- fault(T,What), T <= U : fault(U,_).

#show problem/1.
