% For speed: follows each piece from the start and back from the goal. No solution is lost: turns of
% u, r and f leave the corner d-b-l alone, so each piece has one place in which it can end.

anchored :- length(_), #count { F : turnable(F) } = 3.

% at(K,S,T): after turn T, the sticker whose home is K lies on S. One sticker of a piece will do.
tracked((F,G)) :- anchored, corner(F,G,_), F = (u;d), (F,G) != (d,b).
{ at(K,S,T) : spot(_,_,S) } = 1 :- tracked(K), length(N), T = 0..N.

:- turn(T,X,Q), moves(X,Q,S,S2), at(K,S,T-1), not at(K,S2,T).
:- turn(T,X,Q), moves(X,Q,S,S2), at(K,S2,T), not at(K,S,T-1).
:- tracked(K), home(S,K), not at(K,S,0).
:- tracked(K), length(N), not at(K,K,N).
