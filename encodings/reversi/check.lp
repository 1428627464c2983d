% Checks a line of reversi moves, by rules of its own: on rows and columns, and by colour.
% Takes an instance's facts with play/3 and pass/1, and shows problem/1 for the first bad move.

#include "../games/check_line.lp".
#include "../reversi/defaults.lp".

#defined goal/1.
#defined target/3.

way(Y,X) :- Y = -1..1, X = -1..1, (Y,X) != (0,0).

% Replay each move. Nothing is negated inside the recursion, so the grounder does it all.
% foes(Y,X,K,T): in the direction Y,X of move T, the first K cells hold the other side's discs.
foes(Y,X,0,T)   :- play(_,_,T), way(Y,X).
foes(Y,X,K+1,T) :- behind(Y,X,K,R,C,T), on(Other,R,C,T-1), turn(Other,T).
behind(Y,X,K,R+(K+1)*Y,C+(K+1)*X,T) :- foes(Y,X,K,T), play(R,C,T), one_move(T).

turns(Y,X,K,T) :- behind(Y,X,K,R,C,T), on(Side,R,C,T-1), turn(Side,T-1).
turns(Y,X,0,T) :- behind(Y,X,K,R,C,T), blank(R,C,T-1).
blank(R,C,T)   :- free(R,C,T).
blank(R,C,T)   :- moment(T), board(N,N), R = 0..N+1, C = 0..N+1, not square(R,C).

in_sight(Y,X,I,R+I*Y,C+I*X,T) :- play(R,C,T), one_move(T), way(Y,X), board(N,N), I = 1..N.

on(Side,R,C,T) :- in_sight(Y,X,I,R,C,T), turns(Y,X,K,T), I <= K, turn(Side,T-1).
on(Side,R,C,T) :- in_sight(Y,X,I,R,C,T), turns(Y,X,K,T), I > K, on(Side,R,C,T-1).
on(Side,R,C,T) :- on(Side,R,C,T-1), ply(T), not in_sight(_,_,_,R,C,T).

% could(Side,R,C,T): from R,C there is a line of K of the other side's discs, then one of its own.
could(Side,R,C,T) :-
    free(R,C,T), other(Side,Other), way(Y,X), on(Other,R+Y,C+X,T), board(N,N), K = 1..N-2,
    on(Side,R+(K+1)*Y,C+(K+1)*X,T), on(Other,R+I*Y,C+I*X,T) : I = 1..K.

allowed(R,C,T) :- could(Side,R,C,T), turn(Side,T).
finished(T)    :- moment(T), not could(_,_,_,T).

met :- goal(wipeout), last(T), other(Side,_), not on(Side,_,_,T).
met :- goal(pass), last(T), pass(T).
met :- goal(target), last(T), not differs.
differs :- last(T), on(Side,R,C,T), not target(Side,R,C).
differs :- last(T), target(Side,R,C), not on(Side,R,C,T).

problem(goal_missed(G)) :- goal(G), not met, not faulty.
message(goal_missed,"the line does not end at the goal ({0})").
