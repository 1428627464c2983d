% Reversi: sequences of legal moves, and those that reach a goal within `depth` moves.
%
%   clingo encodings/reversi/reversi.lp instances/reversi/opening.lp -c depth=4 -n 0
%     => 244 models
%   clingo encodings/reversi/reversi.lp instances/reversi/wipeout.lp -c depth=9
%     => SATISFIABLE
%
% Takes size/1, piece/3 and to_move/1, with the sides black and white.
% Shows play(Row,Col,T) and pass(T), for the moves T = 1, 2, ...
% Grounds to O(depth * cells) rules.

#include "../reversi/rules.lp".
#include "../games/sequences.lp".

#const depth = 1.

#defined goal/1.    % goal(wipeout): a side has no discs; goal(pass): a side passes; goal(target)
#defined target/3.  % target(Side,Row,Col): the board for goal(target)

% The rules know only own and foe. Goals speak of colours.
mover(0,Side)  :- to_move(Side).
mover(T,Other) :- mover(T-1,Side), time(T), other(Side,Other).
other(black,white; white,black).

disc(T,Side,C)  :- own(T,C), mover(T,Side).
disc(T,Other,C) :- foe(T,C), mover(T,Side), other(Side,Other).

wanted(Side,C) :- target(Side,Row,Col), at(Row,Col,C).
astray(T)      :- goal(target), disc(T,Side,C), not wanted(Side,C).
astray(T)      :- position(T), wanted(Side,C), not disc(T,Side,C).

arrived(T) :- goal(wipeout), position(T), other(Side,_), not disc(T,Side,_).
arrived(T) :- goal(pass), pass(T).
arrived(T) :- goal(target), position(T), not astray(T).

% Test: a goal is reached in time.
:- goal(_), not done(depth).

% Only for speed: a disc never leaves the board, so no move is outside the target.
:- goal(target), move(T,C), not wanted(_,C).

% Only for speed, with -c any=1, where any one sequence will do: a motion of the board that keeps
% the position and the target maps sequences to sequences, so one first move of each orbit suffices.
#const any = 0.

mirror(keep,I,I)     :- any = 1, size(N), I = 1..N.
mirror(flip,I,N+1-I) :- any = 1, size(N), I = 1..N.

image((straight,V,H),A,B) :- at(R,C,A), mirror(V,R,R'), mirror(H,C,C'), at(R',C',B).
image((across,V,H),A,B)   :- at(R,C,A), mirror(V,R,R'), mirror(H,C,C'), at(C',R',B).

given(Side,C)         :- piece(Side,Row,Col), at(Row,Col,C).
given(wanted(Side),C) :- wanted(Side,C).
changes(M)            :- image(M,A,B), given(What,A), not given(What,B).

:- move(1,A), image(M,A,B), not changes(M), B < A.
