% Checks an answer against the plain statement of the rules. Give it an instance, and the answer's
% cell/3 and mate/4 atoms as facts: it shows problem/1 for each fault, and nothing if there is none.

#defined order/1.   #defined symbol/2.  #defined given/3.   #defined squares/1.
#defined rule/1.    #defined boxes/2.   #defined letter/4.  #defined word_in/3.
#defined cell/3.    #defined mate/4.    #defined mate_given/4.

index(1..N) :- order(N).
square(1).
square(2..M) :- squares(M).
pool(S) :- symbol(S,_).
pool(S) :- index(S), not symbol(_,_).

at(1,R,C,S) :- cell(R,C,S).
at(K,R,C,S) :- mate(K,R,C,S).
place(K,R,C) :- square(K), index(R), index(C).
seen(S) :- at(_,_,_,S).
rank(S,I) :- seen(S), I = #count { T : seen(T), T <= S }.

% A Latin square that keeps its clues.
problem(outside(K,R,C))      :- at(K,R,C,_), not place(K,R,C).
problem(empty(K,R,C))        :- place(K,R,C), not at(K,R,C,_).
problem(crowded(K,R,C))      :- at(K,R,C,S), at(K,R,C,T), S < T.
problem(foreign(K,R,C))      :- at(K,R,C,S), not pool(S).
problem(symbols(X,N))        :- order(N), X = #count { S : seen(S) }, X > N.
problem(row(K,R,C,D))        :- at(K,R,C,S), at(K,R,D,S), C < D.
problem(column(K,C,R,Q))     :- at(K,R,C,S), at(K,Q,C,S), R < Q.
problem(clue(1,R,C))         :- given(R,C,S), not at(1,R,C,S).
problem(clue(K,R,C))         :- mate_given(K,R,C,S), not at(K,R,C,S).

% The variants.
problem(reduced(K,1,C))      :- rule(reduced), at(K,1,C,S), not rank(S,C).
problem(reduced(K,R,1))      :- rule(reduced), at(K,R,1,S), not rank(S,R).
problem(idempotent(K,I))     :- rule(idempotent), at(K,I,I,S), not rank(S,I).
problem(symmetric(K,R,C))    :- rule(symmetric), at(K,R,C,S), R < C, not at(K,C,R,S).
problem(diagonal(K,R,R,Q,Q)) :- rule(diagonal), at(K,R,R,S), at(K,Q,Q,S), R < Q.
problem(diagonal(K,R,C,Q,D)) :- rule(diagonal), order(N), at(K,R,C,S), R+C = N+1,
                                at(K,Q,D,S), Q+D = N+1, R < Q.
problem(box(K,R,C,Q,D))      :- boxes(H,W), at(K,R,C,S), at(K,Q,D,S), R < Q,
                                (R-1)/H = (Q-1)/H, (C-1)/W = (D-1)/W.
problem(pair(K,L,R,C,Q,D))   :- square(K), square(L), K < L, at(K,R,C,S), at(L,R,C,T),
                                at(K,Q,D,S), at(L,Q,D,T), R < Q.

times(K,A,B,X) :- rule(qg3;qg4;qg5;qg6;qg7), at(K,A,B,S), rank(S,X).
problem(law(qg3,K,A,B)) :- rule(qg3), times(K,A,B,X), times(K,B,A,Y), not times(K,X,Y,A).
problem(law(qg4,K,A,B)) :- rule(qg4), times(K,A,B,X), times(K,B,A,Y), not times(K,Y,X,A).
problem(law(qg5,K,A,B)) :- rule(qg5), times(K,B,A,X), times(K,X,B,Y), not times(K,Y,B,A).
problem(law(qg6,K,A,B)) :- rule(qg6), times(K,A,B,X), times(K,X,B,Y), not times(K,A,X,Y).
problem(law(qg7,K,A,B)) :- rule(qg7), times(K,B,A,X), times(K,X,B,Y), not times(K,A,X,Y).

spelled(L,row,R)    :- letter(L,W,1,F), cell(R,1,F), cell(R,C,S) : letter(L,W,C,S).
spelled(L,column,C) :- letter(L,W,1,F), cell(1,C,F), cell(R,C,S) : letter(L,W,R,S).
somewhere(L) :- word_in(L,Way,any), spelled(L,Way,_).
problem(word(Way,I)) :- word_in(L,Way,I), index(I), not spelled(L,Way,I).
problem(word(Way,I)) :- word_in(L,Way,all), index(I), not spelled(L,Way,I).
problem(no_word(L))  :- word_in(L,_,any), not somewhere(L).

#show problem/1.
