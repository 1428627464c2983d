% The estimate of a position: the features of both sides, each times a weight that depends on the
% number of empty cells.

#include "../reversi/features.lp".
#include "../reversi/weights.lp".

#defined has_patterns/0.  % patterns.lp applies, and brings weights of its own

counted(now,own(F),C) :- trait(now,F,C).
counted(now,foe(F),C) :- trait(turned,F,C).
counted(now,tempo,0).
counted(now,parity,0) :- odd_board.
odd_board :- N = #count { C : empty(now,C), not square(centre,C) }, N\2 = 1.  % the centre is full

% Weights are fitted at every tenth number of empty cells on 8x8, and run straight in between.
phase(E,E*60/(N*N-4)) :- size(N), E = 0..N*N-4.
phase(E,60)           :- size(N), E = N*N-3..N*N.
knot(F,(0,A; 10,B; 20,C; 30,D; 40,E; 50,G; 60,H)) :- fitted(F,A,B,C,D,E,G,H), not has_patterns.
weight(estimate,F,E,W) :- phase(E,K), knot(F,(K,W)).
weight(estimate,F,E,(V*(10-K\10) + W*(K\10))/10) :-
    phase(E,K), K\10 != 0, knot(F,(K/10*10,V)), knot(F,(K/10*10+10,W)).

% The names under which `explain` shows the features.
family(discs,disc(Name)) :- square(Name,_), Name != corner, Name != c, Name != x.
family(corners,(disc(corner);move(corner))).
family(c_squares,(disc(c);risky(c);move(risky(c)))).
family(x_squares,(disc(x);risky(x);move(risky(x)))).
family(mobility,(mobility;move(rim);move(reserved);safe_moves(fewer_than(1;2;3;5)))).
family(frontier,(frontier;room)).
family(openness,(wide_open;move(quiet))).
family(stable,stable).
family(edges,(wing;mountain;block;a_reply;chain;lone;wedge;hole;contact)).
family(parity,(parity;move(last);move(last_reserved))).

group((own(F);foe(F)),Name) :- family(Name,F).
group(tempo,tempo; parity,parity).

% The openness of a move: the empty neighbours of the discs that it flips, its own cell included.
counted(next,opened(D),C)   :- flip(next,C), open(now,D,C).
measure(openness,opened(D)) :- direction(D).
