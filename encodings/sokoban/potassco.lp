% Reads a level in the facts of the ASP Competition and of Potassco's planning benchmarks, where
% squares have names instead of coordinates. Give it to clingo next to any other entry file.
%
%   clingo encodings/sokoban/sokoban.lp encodings/sokoban/potassco.lp \
%          instances/sokoban/named-squares.asp -c horizon=1
%     => push(2,3,right,1) push(2,4,right,1)
%
% Goals may be spare, and so may stones. Their step/1 bounds the player's moves, and is not
% used: set `horizon`.

#defined player/1.   % player(P)
#defined stone/1.    % stone(S)
#defined at/2.       % at(X,Name): the player or stone X is on the square Name
#defined goal/1.     % goal(S): the stone S has to end on a goal
#defined isgoal/1.   % isgoal(Name)
#defined movedir/3.  % movedir(From,To,Direction)

heading(dir_up,-1,0; dir_down,1,0; dir_left,0,-1; dir_right,0,1).

squares(N) :- N = #count { Name : movedir(Name,_,_) }.

% Measure from the player, then shift so that the floor starts in row 2, column 2.
from_player(N,0,0)     :- player(P), at(P,N).
from_player(M,R+V,C+H) :- from_player(N,R,C), movedir(N,M,D), heading(D,V,H),
                          squares(Most), |R|+|C| <= Most.
top_left(T,L)          :- T = #min { R : from_player(_,R,_) }, L = #min { C : from_player(_,_,C) }.
named(N,R-T+2,C-L+2)   :- from_player(N,R,C), top_left(T,L).

floor(R,C)  :- named(_,R,C).
goal(R,C)   :- named(N,R,C), isgoal(N).
box(R,C)    :- named(N,R,C), stone(S), at(S,N).
player(R,C) :- named(N,R,C), player(P), at(P,N).

% A stone without goal/1 may end anywhere, unless the file has no goal/1 at all.
spare_stone(S) :- stone(S), goal(_), not goal(S).
spare_box(R,C) :- named(N,R,C), spare_stone(S), at(S,N).
spare_goals    :- #sum { 1,R,C : goal(R,C); -1,R,C : box(R,C), not spare_box(R,C) } > 0.

% A stone that is walled in stays where it is.
:- stone(S), at(S,N), not named(N,_,_), not isgoal(N), not spare_stone(S).

invalid(no_grid(N)) :- named(N,R,C), heading(D,V,H), named(M,R+V,C+H), not movedir(N,M,D).
invalid(no_grid(N)) :- named(N,_,_), #count { R,C : named(N,R,C) } > 1.
invalid(no_grid(N)) :- named(N,_,_), movedir(N,_,D), not heading(D,_,_).
message(no_grid,"the moves from {0} are not those of a grid: dir_up, dir_down, dir_left, dir_right").

invalid(stacked(N)) :- stone(S), at(S,N), stone(T), at(T,N), S < T.
message(stacked,"two stones lie on {0}").
