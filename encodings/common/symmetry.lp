% Keep exactly one solution of each class under the symmetries of the board (see motions.lp):
% the lexicographically least. With -c symmetry=off every solution is kept.
%
% A solution gives each of some variables one positive number. The class of a solution has
% |symmetry/1| / (1 + |unchanged/1|) members, which gives the full count without visiting them.

#const symmetry = on.

#defined variable/2.  % variable(I,X): X is compared I-th, from 1
#defined value/2.     % value(X,N): the solution gives X the number N
#defined image/5.     % image(G,X,N,Y,M): G takes X = N to Y = M; needed where compared(G,_,X)
#defined ties/1.      % ties(N): a solution and its image agree on at most N variables
#defined invalid/1.   % invalid(Why): the facts are no instance

breaking(G) :- symmetry(G), G != (0,0), symmetry = on, not invalid(_).
compared(G,I,X) :- breaking(G), variable(I,X), ties(N), I <= N+1.

above(X,N-1) :- compared(_,_,X), value(X,N).
above(X,N-1) :- above(X,N), N > 1.

% tied(G,I): the solution and its image under the inverse of G agree on the first I variables.
agrees(G,I) :- compared(G,I,X), image(G,X,N,Y,M), value(X,N), value(Y,M).
tied(G,0)   :- breaking(G).
tied(G,I+1) :- tied(G,I), agrees(G,I+1).
:- tied(G,I-1), compared(G,I,X), image(G,X,N,Y,M), value(Y,M), above(X,N).

% For speed: the same constraint where G keeps X in place, in a form that needs no search.
:- tied(G,I-1), compared(G,I,X), image(G,X,N,X,M), value(X,M), M > N.

unchanged(G) :- tied(G,I), not variable(I+1,_).
symmetric :- unchanged(_).
