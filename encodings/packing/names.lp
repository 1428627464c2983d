% Which piece of its class lies at each placement. The names are handed out in reading order; with
% -c names=any, in any order. Rules of your own need that, and --project to merge the answers again.

#const names = first.

mixed(Q) :- class(P,Q), P != Q, not invalid(_).
{ named(Q,O,C,P) : class(P,Q) } = 1 :- put(Q,O,C), mixed(Q).
:- class(P,Q), mixed(Q), supply(P,N), #count { O,C : named(Q,O,C,P) } != N, not spare(pieces).
:- class(P,Q), mixed(Q), supply(P,N), #count { O,C : named(Q,O,C,P) } > N, spare(pieces).

% reached(Q,C,P): class Q has handed out name P, or a later one, before cell C.
reached(Q,C+1,P) :- named(Q,_,C,P), names = first.
reached(Q,C+1,P) :- reached(Q,C,P), cell(C).
:- named(Q,_,C,P), reached(Q,C,Later), Later > P.

% The spare pieces of a class are its last ones.
left_over(Q,P) :-
    spare(pieces), class(P,Q), mixed(Q), supply(P,N), #count { O,C : named(Q,O,C,P) } < N.
:- left_over(Q,P), cells(N), reached(Q,N+1,Later), Later > P.

cover(R,K,P) :- lies(P,C), not mixed(P), cell(C,R,K).
cover(R,K,P) :- named(Q,O,C,P), part(Q,O,Offset), step(Offset,C,D), cell(D,R,K).

% A copy is known by the number of its first cell. Among squares and cubes that is its anchor.
staggered :- 1 { shape(triangle; hexagon) }.
first(Q,O,C,A) :-
    staggered, stock(Q,N), N > 1, fits(Q,O,C), A = #min { D : part(Q,O,Offset), step(Offset,C,D) }.
first(Q,O,C,C) :- not staggered, stock(Q,N), N > 1, fits(Q,O,C).

copy(R,K,A) :-
    first(P,O,C,A), not mixed(P), put(P,O,C), part(P,O,Offset), step(Offset,C,D), cell(D,R,K).
copy(R,K,A) :-
    supply(P,N), N > 1, named(Q,O,C,P), first(Q,O,C,A),
    part(Q,O,Offset), step(Offset,C,D), cell(D,R,K).

#show cover/3.
#show copy/3.
