% What a position is judged by. trait(P,F,C) says that the cell C has the feature F for the side
% to move in P; a feature's size is its number of cells. weights.lp says what each is worth.

#defined viewed/1.  % viewed(P): P is to be judged
#defined facing/2.  % facing(P,Q): Q is the same board with the other side to move

% Discs, by square. A c or x square beside an empty corner gives that corner away.
trait(P,disc(Name),C)  :- viewed(P), own(P,C), square(Name,C).
exposed(P,C)           :- viewed(P), beside(K,C), empty(P,K).
trait(P,risky(Name),C) :- exposed(P,C), own(P,C), square(Name,C).
trait(P,stable,C)      :- stable(P,C).

% Mobility. The first few moves matter most, and some squares are better to have than others.
trait(P,mobility,C)          :- viewed(P), legal(P,C).
trait(P,move(corner),C)      :- viewed(P), legal(P,C), square(corner,C).
trait(P,move(rim),C)         :- viewed(P), legal(P,C), rim(C).
trait(P,move(risky(Name)),C) :- exposed(P,C), legal(P,C), square(Name,C).
trait(P,move(reserved),C)    :- facing(P,Q), legal(P,C), not legal(Q,C).

safe(P,C)                :- viewed(P), legal(P,C), not exposed(P,C).
short(P,fewer_than(N))   :- viewed(P), N = (1;2;3;5), #count { C : safe(P,C) } < N.
trait(P,safe_moves(F),0) :- short(P,F).  % a feature of the whole board has one cell

% Frontier: discs beside an empty cell, and the empty cells beside the foe, which are future moves.
airy(P,C)                  :- viewed(P), step(D,B,C), empty(P,B).
trait(P,frontier,C)        :- airy(P,C), own(P,C), not rim(C).
trait(P,room,C)            :- viewed(P), empty(P,C), step(D,B,C), foe(P,B), not rim(B).

% Openness: a disc's number of empty neighbours. A move's is the sum over the discs that it flips,
% and a quiet move flips only discs that are open to nothing but the move itself.
open(P,D,C)            :- viewed(P), step(D,C,B), empty(P,B).
open_along(P,D,C)      :- axis(D), open(P,D,C).
open_along(P,D,C)      :- axis(D), opposite(D,E), open(P,E,C).
wide_open(P,C)         :- open_along(P,D,C), open_along(P,E,C), D < E.
trait(P,wide_open,C)   :- wide_open(P,C), own(P,C), not rim(C).
noisy(P,D,B)           :- run(P,D,B), wide_open(P,B).
noisy(P,D,B)           :- noisy(P,D,A), row(D,A,B,C), foe(P,B).
loud(P,C)              :- noisy(P,D,B), step(D,B,C).
trait(P,move(quiet),C) :- safe(P,C), not loud(P,C).

% The shapes of an edge between two empty corners, named from the corner K.
%
%     wing  . X X X X X . .      mountain  . X X X X X X .      block  . . X X X X . .
%
middle(P,D,K) :- viewed(P), size(N), edge(D,K,N-1,L), empty(P,K), empty(P,L), not holed(P,D,K).
holed(P,D,K)  :- viewed(P), size(N), edge(D,K,I,C), 1 < I < N-2, not own(P,C).
c_squares(D,K,A,B)  :- size(N), edge(D,K,1,A), edge(D,K,N-2,B), D > (0,0).
trait(P,wing,A)     :- middle(P,D,K), c_squares(D,K,A,B), own(P,A), empty(P,B).
trait(P,wing,B)     :- middle(P,D,K), c_squares(D,K,A,B), empty(P,A), own(P,B).
trait(P,mountain,A) :- middle(P,D,K), c_squares(D,K,A,B), own(P,A), own(P,B).
trait(P,block,A)    :- middle(P,D,K), c_squares(D,K,A,B), empty(P,A), empty(P,B).

% The reply to the foe's c square is the far a square, which aims at the corner.
%
%     . O . . . X . .
%
trait(P,a_reply,C) :-
    exposed(P,C), foe(P,C), size(N), edge(D,K,1,C), edge(D,K,N-3,A), own(P,A),
    edge(D,K,3,B), empty(P,B).

% Neighbours on the rim: a chain, a contact with the foe, a hole that the foe can wedge into.
along(A,B,C)       :- axis(D), row(D,A,B,C), rim(A), rim(B), rim(C).
trait(P,chain,B)   :- viewed(P), along(A,B,C), own(P,A), own(P,B), own(P,C).
trait(P,lone,B)    :- viewed(P), along(A,B,C), empty(P,A), own(P,B), empty(P,C).
trait(P,wedge,B)   :- viewed(P), along(A,B,C), foe(P,A), own(P,B), foe(P,C).
trait(P,hole,B)    :- viewed(P), along(A,B,C), own(P,A), empty(P,B), own(P,C).
trait(P,contact,B) :- viewed(P), along(A,B,C), foe(P,A), own(P,B), empty(P,C).
trait(P,contact,B) :- viewed(P), along(A,B,C), empty(P,A), own(P,B), foe(P,C).

% Parity: moves in a quadrant with an odd number of empty cells, and in a region of one cell.
trait(P,parity,C)              :- viewed(P), legal(P,C), preferred(P,C).
trait(P,move(last),C)          :- viewed(P), legal(P,C), not airy(P,C).
trait(P,move(last_reserved),C) :- trait(P,move(reserved),C), not airy(P,C).
