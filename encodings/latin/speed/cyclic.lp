% A guess that finds large orthogonal squares: adding 1 to every row, column and symbol, in a cycle
% that leaves out the last `fixed` of them, maps each square onto itself. Add it beside latin.lp.
%
% Most squares have no such symmetry, so with this file UNSATISFIABLE and counts mean nothing.

#const fixed = 1.

shifted(I,I\(N-fixed)+1) :- order(N), index(I), I <= N-fixed.
shifted(I,I)             :- order(N), index(I), I > N-fixed.
renamed(S,T) :- nth(I,S), shifted(I,J), nth(J,T).

:- entry(K,R,C,S), shifted(R,Q), shifted(C,D), renamed(S,T), not entry(K,Q,D,T).
