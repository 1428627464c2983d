% Which piece of its class lies at each placement. The names are handed out in reading order; with
% -c names=any, in any order. Rules of your own need that, and --project to merge the answers again.

#const names = first.

mixed(Q) :- class(P,Q), P != Q, not invalid(_).
{ named(Q,O,R,K,P) : class(P,Q) } = 1 :- put(Q,O,R,K), mixed(Q).
:- class(P,Q), mixed(Q), supply(P,N), #count { O,R,K : named(Q,O,R,K,P) } != N.

% reached(Q,C,P): class Q has handed out name P, or a later one, before cell C.
reached(Q,C+1,P) :- named(Q,_,R,K,P), cell(C,R,K), names = first.
reached(Q,C+1,P) :- reached(Q,C,P), cell(C).
:- named(Q,_,R,K,P), cell(C,R,K), reached(Q,C,Later), Later > P.

cover(R,K,P)     :- lies(P,R,K), not mixed(P).
cover(R+Y,K+X,P) :- named(Q,O,R,K,P), square(Q,O,Y,X).

% A copy is known by the number of its anchor's cell.
copy(R+Y,K+X,C) :- supply(P,N), N > 1, not mixed(P), put(P,O,R,K), square(P,O,Y,X), cell(C,R,K).
copy(R+Y,K+X,C) :- supply(P,N), N > 1, named(Q,O,R,K,P), square(Q,O,Y,X), cell(C,R,K).

#show cover/3.
#show copy/3.
