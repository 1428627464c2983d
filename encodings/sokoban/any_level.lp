% The rules of features.lp for every level that fits a board, so that the kernel compiles them once.
%
% The board is all floor but for column 0, which keeps the rows apart. A level comes in as inputs:
% its walls through vacant/2 and futile/2, and the tables below, which kernel.lp derives for it.

#include "../sokoban/features.lp".

#const rows = 16.
#const columns = 16.

floor(0..rows-1,1..columns-1).
player(0,1).

#external target(S) : square(S).
#external start_box(S) : square(S).
#external splits(S) : square(S).

position(now).
#external box_on(now,S) : square(S).
#external man_on(now,S) : square(S).

% A lane has three squares, and is no bitboard: the kernel puts its rule in its place.
unfolded(lane).

% Only for speed, a first search does not wait for dead_squares.lp to be grounded. It takes these
% futile pushes, of a level without boxes. Sound, since they forget which side the player is on.
hopeful(S)  :- target(S), vacant(now,S).
hopeful(B)  :- worth(_,B).
worth(D,B)  :- step(D,F,B), step(D,B,T), vacant(now,F), vacant(now,B), hopeful(T).
futile(D,B) :- offset(D,_), square(B), not worth(D,B).

% Only a user's rules condemn positions through dead.lp, and they are lifted level by level.
dead(now) :- box_on(now,S), not box_on(now,S).
