% The patterns by which a position on 8x8 is judged. patterns.tables holds what they are worth.
%
%     edge               flank              corner             line(2)            diagonal(6)
%     # # # # # # # #    # # # # # . . .    # # # . . . . .    . . . . . . . .    . . # . . . . .
%     . # . . . . # .    # # # # # . . .    # # # . . . . .    # # # # # # # #    . . . # . . . .
%     . . . . . . . .    . . . . . . . .    # # # . . . . .    . . . . . . . .    . . . . # . . .

#include "../games/patterns.lp".
#include "../reversi/learnt.lp".

has_patterns :- size(8).

pattern(edge,1,1..8)         :- has_patterns.
pattern(edge,2,(2;7))        :- has_patterns.
pattern(flank,1..2,1..5)     :- has_patterns.
pattern(corner,1..3,1..3)    :- has_patterns.
pattern(line(R),R,1..8)      :- has_patterns, R = 2..4.
pattern(diagonal(N),I,I+8-N) :- has_patterns, N = 4..8, I = 1..N.

symmetry(M) :- motion(M).

% Four moves share their tables, and so do the first eight.
pattern_stage(E,(E-1)/4) :- E = 0..52.
pattern_stage(53..64,13).
pattern_unit(15).

% The features that are worth their time beside the patterns, which see only a part of the board.
beside_patterns(tempo).
beside_patterns(own(F); foe(F)) :- F = (mobility;move(corner);move(last_reserved)).
beside_patterns(own(F); foe(F)) :- F = (frontier;room;wide_open;move(quiet)).

weight(estimate,F,E,W) :- has_patterns, learnt(F,(E,W)).
probcut_error(T,E,W)   :- has_patterns, probe_error(T,(E,W)).

% The names under which `explain` shows the patterns.
pattern_group(edge,edges; flank,edges; corner,corners).
pattern_group(line(2..4),lines; diagonal(4..8),diagonals).
