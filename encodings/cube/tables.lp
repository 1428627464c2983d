% For speed: finds the fewest turns, and the turns that shortest solutions make, without any search.
%
% No position needs more than 11 turns. The grounder tabulates the 12,224 positions within five
% turns of the start, and those within five of the goal, and sees where the two tables meet.

#defined planning/0.  % the length is given, as in planner.lp

% A position says where six stickers are, of six pieces. The seventh piece then has no choice.
end(goal,((u,b),(u,r),(u,f),(u,l),(d,f),(d,r))) :- not invalid(_), not planning.
end(start,(A,B,C,D,E,F)) :- end(goal,(A2,B2,C2,D2,E2,F2)),
    home(A,A2), home(B,B2), home(C,C2), home(D,D2), home(E,E2), home(F,F2).

% After face X comes another face: two turns of one face are never shortest.
follows(X,(Y,1..3)) :- X = (none;u;r;f), Y = (u;r;f), X != Y.
takes((X,Q),S,S2)   :- moves(X,Q,S,S2), X = (u;r;f).

% table(End,N,P,X): N turns, the last of face X, lead from that end to position P.
% Rules name X even where they ignore it: with _ the grounder would copy the table.
table(End,0,P,none) :- end(End,P).
table(End,N+1,(A2,B2,C2,D2,E2,F2),Y) :-
    table(End,N,(A,B,C,D,E,F),X), N < 5, follows(X,M), M = (Y,_),
    takes(M,A,A2), takes(M,B,B2), takes(M,C,C2), takes(M,D,D2), takes(M,E,E2), takes(M,F,F2).

% The tables meet half way, or else a sixth turn links them.
meet(I+J,I,P) :- table(start,I,P,X), J = I..I+1, table(goal,J,P,Y).
link((A,B,C,D,E,F),M,(A2,B2,C2,D2,E2,F2)) :- not meet(_,_,_), table(start,5,(A,B,C,D,E,F),X),
    follows(X,M),
    takes(M,A,A2), takes(M,B,B2), takes(M,C,C2), takes(M,D,D2), takes(M,E,E2), takes(M,F,F2),
    table(goal,5,(A2,B2,C2,D2,E2,F2),Y).

length(N) :- end(start,_), N = #min { L : meet(L,_,_); 11 }.

% Walk back from the middle to both ends, marking the positions on shortest solutions.
on(start,I,P; goal,N-I,P) :- length(N), meet(N,I,P).
on(start,5,P; goal,5,P2)  :- link(P,_,P2).
on(End,N-1,P)             :- step(End,N,P,_,_).
step(End,N,(A,B,C,D,E,F),M,(A2,B2,C2,D2,E2,F2)) :- on(End,N,(A2,B2,C2,D2,E2,F2)),
    takes(M,A,A2), takes(M,B,B2), takes(M,C,C2), takes(M,D,D2), takes(M,E,E2), takes(M,F,F2),
    table(End,N-1,(A,B,C,D,E,F),X).

% leads(T,P,M,P2): in some shortest solution, turn T is M, from P to P2.
leads(T,P,M,P2)           :- step(start,T,P,M,P2).
leads(6,P,M,P2)           :- link(P,M,P2).
leads(N-J+1,P,(X,4-Q),P2) :- step(goal,J,P2,(X,Q),P), length(N).

% Keep to these ways.
useful(T,X,Q) :- leads(T,_,(X,Q),_).
detour(T,X,Q) :- end(start,_), length(N), T = 1..N, takes((X,Q),_,_), not useful(T,X,Q).

position(P,0)  :- end(start,P).
position(P2,T) :- position(P,T-1), turn(T,X,Q), leads(T,P,(X,Q),P2).
:- end(start,_), length(N), T = 1..N, not position(_,T).
