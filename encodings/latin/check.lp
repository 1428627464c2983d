% Checks an answer against the plain statement of the rules. Give it an instance, and the answer's
% cell/3 and mate/4 atoms as facts: it shows problem/1 for each fault, and nothing if there is none.

#defined order/1.   #defined symbol/2.  #defined given/3.   #defined squares/1.
#defined rule/1.    #defined boxes/2.   #defined letter/4.  #defined word_in/3.
#defined cell/3.    #defined mate/4.    #defined mate_given/4.
#defined in_region/3.

index(1..N) :- order(N).
square(1).
square(2..M) :- squares(M).
square(2..M) :- mate_given(M,_,_,_), not squares(_).
pool(S) :- symbol(S,_).
pool(S) :- index(S), not symbol(_,_).

at(1,R,C,S) :- cell(R,C,S).
at(K,R,C,S) :- mate(K,R,C,S).
place(K,R,C) :- square(K), index(R), index(C).
seen(S) :- at(_,_,_,S).
rank(S,I) :- seen(S), I = #count { T : seen(T), T <= S }.

% A fault names its square where there are several.
several :- square(2).
several :- at(K,_,_,_), K != 1.
problem(What)              :- fault(1,What), not several.
problem(in_square(K,What)) :- fault(K,What), several.
message(in_square,"square {0}: {1}").

% A Latin square that keeps its clues.
fault(K,outside(R,C)) :- at(K,R,C,_), not place(K,R,C).
message(outside,"row {0}, column {1} is outside the puzzle").

fault(K,empty(R,C)) :- place(K,R,C), not at(K,R,C,_).
message(empty,"row {0}, column {1} is empty").

fault(K,crowded(R,C)) :- at(K,R,C,S), at(K,R,C,T), S < T.
message(crowded,"row {0}, column {1} holds two symbols").

fault(K,foreign(R,C)) :- at(K,R,C,S), not pool(S).
message(foreign,"row {0}, column {1} holds none of the puzzle's symbols").

problem(symbols(X,N)) :- order(N), X = #count { S : seen(S) }, X > N.
message(symbols,"{0} different symbols are used, and order {1} has only {1}").

fault(K,row(R,C,D)) :- at(K,R,C,S), at(K,R,D,S), C < D.
message(row,"row {0} has the same symbol in columns {1} and {2}").

fault(K,column(C,R,Q)) :- at(K,R,C,S), at(K,Q,C,S), R < Q.
message(column,"column {0} has the same symbol in rows {1} and {2}").

fault(1,clue(R,C)) :- given(R,C,S), not at(1,R,C,S).
fault(K,clue(R,C)) :- mate_given(K,R,C,S), not at(K,R,C,S).
message(clue,"row {0}, column {1} does not keep its clue").

% The variants.
fault(K,reduced(1,C)) :- rule(reduced), at(K,1,C,S), not rank(S,C).
fault(K,reduced(R,1)) :- rule(reduced), at(K,R,1,S), not rank(S,R).
message(reduced,"row {0}, column {1} is out of order for a reduced square").

fault(K,idempotent(I)) :- rule(idempotent), at(K,I,I,S), not rank(S,I).
message(idempotent,"row {0}, column {0} is out of order for an idempotent square").

fault(K,symmetric(R,C)) :- rule(symmetric), at(K,R,C,S), R < C, not at(K,C,R,S).
message(symmetric,"row {0}, column {1} differs from row {1}, column {0}").

fault(K,diagonal(R,R,Q,Q)) :- rule(diagonal), at(K,R,R,S), at(K,Q,Q,S), R < Q.
fault(K,diagonal(R,C,Q,D)) :- rule(diagonal), order(N), at(K,R,C,S), R+C = N+1,
                              at(K,Q,D,S), Q+D = N+1, R < Q.
message(diagonal,"row {0}, column {1} and row {2}, column {3} repeat on a diagonal").

fault(K,box(R,C,Q,D)) :- boxes(H,W), at(K,R,C,S), at(K,Q,D,S), R < Q,
                         (R-1)/H = (Q-1)/H, (C-1)/W = (D-1)/W.
message(box,"row {0}, column {1} and row {2}, column {3} repeat in a box").

fault(K,region(R,C,Q,D)) :- in_region(R,C,X), at(K,R,C,S), at(K,Q,D,S), R < Q, in_region(Q,D,X).
message(region,"row {0}, column {1} and row {2}, column {3} repeat in a region").

overlay(K,L,R,C,(S,T))     :- square(K), square(L), K < L, at(K,R,C,S), at(L,R,C,T).
problem(pair(K,L,R,C,Q,D)) :- overlay(K,L,R,C,Pair), overlay(K,L,Q,D,Pair), R < Q.
message(pair,
        "squares {0} and {1} show the same pair in row {2}, column {3} and row {4}, column {5}").

times(K,A,B,X) :- rule(qg3;qg4;qg5;qg6;qg7), at(K,A,B,S), rank(S,X).
fault(K,law(qg3,A,B)) :- rule(qg3), times(K,A,B,X), times(K,B,A,Y), not times(K,X,Y,A).
fault(K,law(qg4,A,B)) :- rule(qg4), times(K,A,B,X), times(K,B,A,Y), not times(K,Y,X,A).
fault(K,law(qg5,A,B)) :- rule(qg5), times(K,B,A,X), times(K,X,B,Y), not times(K,Y,B,A).
fault(K,law(qg6,A,B)) :- rule(qg6), times(K,A,B,X), times(K,X,B,Y), not times(K,A,X,Y).
fault(K,law(qg7,A,B)) :- rule(qg7), times(K,B,A,X), times(K,X,B,Y), not times(K,A,X,Y).
message(law,"the law {0} fails for a = {1}, b = {2}").

spelled(L,row,R)    :- letter(L,W,1,F), cell(R,1,F), cell(R,C,S) : letter(L,W,C,S).
spelled(L,column,C) :- letter(L,W,1,F), cell(1,C,F), cell(R,C,S) : letter(L,W,R,S).

problem(word(Way,I)) :- word_in(L,Way,I), index(I), not spelled(L,Way,I).
problem(word(Way,I)) :- word_in(L,Way,all), index(I), not spelled(L,Way,I).
message(word,"{0} {1} spells no word of its list").

somewhere(L) :- word_in(L,Way,any), spelled(L,Way,_).
problem(no_word(L)) :- word_in(L,_,any), not somewhere(L).
message(no_word,"no word of list {0} is spelled anywhere").

#show problem/1.
