% Checks a packing: each copy has its piece's shape, and together they cover the board.

#defined board/2.  #defined drawn/2.  #defined turn/1.  #defined name/2.
#defined piece/3.  #defined copies/2.  #defined cover/3.  #defined copy/3.

cell(1..R,1..K) :- board(R,K).
cell(R,K) :- drawn(R,K).

problem(empty(R,K))   :- cell(R,K), not cover(R,K,_).
problem(outside(R,K)) :- cover(R,K,_), not cell(R,K).
problem(crowded(R,K)) :- cover(R,K,P), cover(R,K,Q), P < Q.
problem(crowded(R,K)) :- copy(R,K,A), copy(R,K,B), A < B.
problem(unknown(R,K)) :- cover(R,K,P), not copies(P,_).

% laid(P,A,R,K): copy A of piece P covers this cell.
laid(P,A,R,K) :- cover(R,K,P), copy(R,K,A).
laid(P,0,R,K) :- cover(R,K,P), not copy(R,K,_).
problem(copies(Name,M,N)) :- copies(P,N), name(P,Name), M = #count { A : laid(P,A,_,_) }, M != N.

view(P,(0,0),R,K)    :- piece(P,R,K).
view(P,(0,1),R,-K)   :- piece(P,R,K), turn(flip).
view(P,(T+1,F),K,-R) :- view(P,(T,F),R,K), T < 3, not turn(none).

% A copy is right if some view, shifted so that their first squares coincide, is all of it.
start(P,A,R,K)  :- laid(P,A,_,_), (R,K) = #min { (S,L) : laid(P,A,S,L) }.
origin(P,V,Y,X) :- view(P,V,_,_), (Y,X) = #min { (S,L) : view(P,V,S,L) }.
size(P,N)       :- copies(P,_), N = #count { Y,X : piece(P,Y,X) }.
right(P,A) :- start(P,A,R,K), origin(P,V,Y,X), size(P,N), #count { S,L : laid(P,A,S,L) } = N,
              laid(P,A,S-Y+R,L-X+K) : view(P,V,S,L).
problem(shape(Name,R,K)) :- start(P,A,R,K), name(P,Name), not right(P,A).

#show problem/1.
