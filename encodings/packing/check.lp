% Checks a packing: each copy has its piece's shape, and together they cover the board.
% Add its cover/3 and copy/3 atoms to the instance as facts. Shows problem/1 for each fault.

#include "../packing/input.lp".

#defined cover/3.
#defined copy/3.

cell(1..R,1..K) :- board(R,K).
cell(R,K) :- drawn(R,K).

problem(empty(R,K)) :- cell(R,K), not cover(R,K,_).
message(empty,"row {0}, column {1} is not covered").

problem(outside(R,K)) :- cover(R,K,_), not cell(R,K).
problem(outside(R,K)) :- copy(R,K,_), not cell(R,K).
message(outside,"row {0}, column {1} is not on the board").

problem(crowded(R,K)) :- cover(R,K,P), cover(R,K,Q), P < Q.
problem(crowded(R,K)) :- copy(R,K,A), copy(R,K,B), A < B.
message(crowded,"row {0}, column {1} is covered twice").

problem(unknown(R,K)) :- cover(R,K,P), not piece(P).
message(unknown,"row {0}, column {1} holds no known piece").

% laid(P,A,R,K): copy A of piece P covers this cell.
laid(P,A,R,K) :- cover(R,K,P), copy(R,K,A).
laid(P,0,R,K) :- cover(R,K,P), not copy(R,K,_).

problem(copies(Name,M,N)) :-
    supply(P,N), called(P,Name), M = #count { A : laid(P,A,_,_) }, M != N.
message(copies,"there are {1} of piece {0}, not {2}").

oriented(P,(0,0),R,K)    :- piece(P,R,K).
oriented(P,(0,1),R,-K)   :- piece(P,R,K), turn(flip).
oriented(P,(T+1,F),K,-R) :- oriented(P,(T,F),R,K), T < 3, not turn(none).

% A copy is right if some orientation, shifted so that their first squares coincide, is all of it.
start(P,A,R,K)  :- laid(P,A,_,_), (R,K) = #min { (S,L) : laid(P,A,S,L) }.
origin(P,O,Y,X) :- oriented(P,O,_,_), (Y,X) = #min { (S,L) : oriented(P,O,S,L) }.
right(P,A) :- start(P,A,R,K), origin(P,O,Y,X), size(P,N), #count { S,L : laid(P,A,S,L) } = N,
              laid(P,A,S-Y+R,L-X+K) : oriented(P,O,S,L).

problem(shape(Name,R,K)) :- start(P,A,R,K), called(P,Name), not right(P,A).
message(shape,"piece {0} at row {1}, column {2} has the wrong shape").

#show problem/1.
