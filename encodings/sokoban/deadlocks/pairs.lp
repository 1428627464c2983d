% Dead pairs: two boxes that cannot both reach goals, even with the level to themselves.
% A static table, worked out backwards from every pair of goals.
%
%   ########
%   #@$ $..#      Each box alone gets to a goal, but the left one is in the player's way.
%   ########
%
% Sound, since other boxes are only ever in the way. Keeps every solution.
% The table has up to holds * holds * squares / 2 entries; it is left out beyond `pair_limit`.

#const pair_limit = 100000.

pairs_fit :- H = #count { S : holds(S) }, N = #count { S : inside(S) }, H*H/2 <= pair_limit/(N+1).
pair(A,B) :- pairs_fit, holds(A), holds(B), inside(A), inside(B), A < B.

% both_saved(A,B,M): a player on M can bring the boxes on A and B to goals.
both_saved(A,B,M) :- pair(A,B), target(A), target(B), inside(M), M != A, M != B.
both_saved(A,B,M) :- both_saved(A,B,S), step(_,S,M), M != A, M != B.
both_saved(A,B,M) :- pulled(A,B,M), A < B.
both_saved(A,B,M) :- pulled(B,A,M), A < B.

pulled(S,B,F) :- both_saved(A,B,S), lane(_,F,S,A), F != B.
pulled(S,A,F) :- both_saved(A,B,S), lane(_,F,S,B), F != A.

% dead_pair(A,B): dead wherever the player is.
dead_pair(A,B) :- pair(A,B), not both_saved(A,B,_).

% Two neighbours that freeze each other are a dead pair in a level of any size.
pins(A,B)      :- step(_,A,B), holds(A), holds(B), #false : lane(_,F,B,T), F != A, T != A.
dead_pair(A,B) :- pins(A,B), pins(B,A), A < B, not target(A).
dead_pair(A,B) :- pins(A,B), pins(B,A), A < B, not target(B).
