% The pocket cube: each answer set is a shortest solution, in turns of the faces u, r and f.
% A turn of the opposite face is the same move with the cube held differently.
%
%   clingo encodings/cube/cube.lp instances/cube/two-turns.lp
%     => turn(1,u,3) turn(2,r,3)
%   clingo encodings/cube/cube.lp instances/cube/as-seen.lp -n 0
%     => SATISFIABLE
%
% Rules of your own may call for a longer solution: use planner.lp for them.

% Input: see stickers.lp, which gives shows(S,K), the colour K on spot S. geometry.lp gives
% moves(F,Q,S,S2): Q quarter turns of face F take the sticker on S to S2.
#include "../cube/invalid.lp".  % those, and invalid/1: why the facts are no cube

#defined length/1.  % length(N): the number of turns, from tables.lp or planner.lp
#defined detour/3.  % see tables.lp

turnable(u; r; f).
time(1..N) :- length(N).

% Generate: one turn at each step.
{ turn(T,F,Q) : turnable(F), Q = 1..3, not detour(T,F,Q) } = 1 :- time(T).

% Generate: shows(S,K,T), the colour K on spot S after T turns.
shows(S,K,0) :- shows(S,K).
{ shows(S,K,T) : used(K) } = 1 :- spot(_,_,S), time(T).

% Test: the stickers move with the turns.
:- turn(T,F,Q), moves(F,Q,S,S2), shows(S,K,T-1), not shows(S2,K,T).

% Test: in the end, each face has one colour.
:- length(N), shows((F,_),K,N), shows((F,_),L,N), K < L.

#show turn/3.  % turn(T,F,Q): turn T is Q clockwise quarters of face F

% For speed.
#include "../cube/tables.lp".  % the fewest turns, and the ways that take no more
