% Every deadlock and pruning rule, applied to the position that the level's facts describe.
%
%   clingo encodings/sokoban/explain.lp instances/sokoban/sealed-room.lp
%     => forced_push(start,3,3,right)
%
% Input: see played.lp. That position is called `start`; others that can arise from it may be added
% as later_player(P,R,C) and later_box(P,R,C). The program is stratified, and shows
%
%   deadlock(P,Rule,R,C)   the rule proves P dead, because of the box or goal in row R, column C
%   forced_push(P,R,C,D)   one of these pushes must come next
%   better_push(P,R,C,D)   this push loses nothing
%   dead_square(R,C)       useless_square(R,C)
%   fired(Rank,Rule,Text)  a rule that fires, with its message, where {0} stands for the cells
%   obvious(P)             a plain rule proves P dead

#include "../sokoban/invalid.lp".
#include "../sokoban/moves.lp".
#include "../sokoban/deadlocks/dead_squares.lp".
#include "../sokoban/deadlocks/blocks.lp".
#include "../sokoban/deadlocks/frozen.lp".
#include "../sokoban/deadlocks/walled_off.lp".
#include "../sokoban/deadlocks/pairs.lp".
#include "../sokoban/deadlocks/matching.lp".
#include "../sokoban/deadlocks/closed_rooms.lp".
#include "../sokoban/deadlocks/patterns.lp".
#include "../sokoban/deadlocks/pattern_database.lp".
#include "../sokoban/deadlocks/forced.lp".
#include "../sokoban/deadlocks/own.lp".
#include "../sokoban/pruning/useless.lp".
#include "../sokoban/pruning/better.lp".

#defined later_player/3.
#defined later_box/3.

position(P)     :- man_on(P,_).
man_on(start,S) :- start_man(S).
box_on(start,S) :- start_box(S).
man_on(P,S)     :- later_player(P,R,C), square(R,C,S).
box_on(P,S)     :- later_box(P,R,C), square(R,C,S).

% The static tables, as they bear on a position. A box on B is lost while the player is on M.
wrong_side(B,M) :- box_on(_,B), alive(B), step(D,M,B), spot(D,B,X), not saved(X).
wrong_side(B,M) :- wrong_side(B,S), step(_,S,M), M != B.

deadlock(P,dead_square,B) :- box_on(P,B), dead_square(B).
deadlock(P,dead_square,B) :- box_on(P,B), man_on(P,M), wrong_side(B,M).
message(dead_square,"no pushes bring a box from {0} to a goal").

deadlock(P,dead_pair,(A;B)) :- box_on(P,A), box_on(P,B), dead_pair(A,B).
deadlock(P,dead_pair,(A;B)) :- box_on(P,A), box_on(P,B), pair(A,B), man_on(P,M),
                               not both_saved(A,B,M).
message(dead_pair,"two boxes cannot both reach goals, among {0}").

% Every room has a square with no vacant one above it or to its left.
inland(P,S)  :- step((down;right),T,S), vacant(P,T).
probe(P,S,S) :- unreached(P,S), inside(S), not inland(P,S).

% Of the corrals that force a push, take the first with the fewest.
choices(P,N,K) :- forces(P,K), N = #count { D,B : forced(P,K,D,B) }.
narrowest(P,K) :- position(P), (_,K) = #min { (N,J) : choices(P,N,J) }.
deadlock(P,forced_move,B) :- choices(P,0,K), penned(P,K,B).
message(forced_move,
        "one of the boxes at {0} has to be pushed into the room behind, and none can be").

% The rules, from the plainest on. One that is not listed comes before them all. Where only subtle
% ones fire, forced pushes that lead to a plainer one explain more.
rank(1,dead_square; 2,block; 3,frozen; 4,walled_off; 5,closed_room).
rank(6,pattern; 7,too_few_goals; 8,too_few_boxes; 9,dead_pair; 10,forced_move).
subtle(Rule) :- rank(N,Rule), N > 5.

place(N,Rule) :- deadlock(_,Rule,_), N = #max { 0; K : rank(K,Rule) }.

#show.
#show fired(N,Rule,Text) : place(N,Rule), message(Rule,Text).
#show fired(N,Rule,"") : place(N,Rule), not message(Rule,_).
#show obvious(P) : deadlock(P,Rule,_), not subtle(Rule).
#show deadlock(P,Rule,R,C) : deadlock(P,Rule,S), square(R,C,S).
#show forced_push(P,R,C,D) : narrowest(P,K), forced(P,K,D,S), square(R,C,S).
#show better_push(P,R,C,D) : better(P,D,S), square(R,C,S).
#show dead_square(R,C) : dead_square(S), square(R,C,S).
#show useless_square(R,C) : useless(S), square(R,C,S).
