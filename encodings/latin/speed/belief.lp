% Branching advice for tight grids, from belief propagation that runs wholly in the grounder.
%
% It changes no answer set, and takes effect under --heuristic=domain. Firm advice is mostly the
% fastest; `-c advice=soft` lets conflicts overrule it, for when it misleads; `none` turns it off.

#const advice = firm.
#const boost = 200.  % in percent: how fast the sweeps sharpen the beliefs

#defined entry/4.
#defined resumed/1.  % resumed(odds9(R,C,S,Q,M)): the beliefs of an earlier grounding, to go on from

% It pays for a plain square with many candidates. With under 3.4 to a hole, propagation alone wins;
% with over 12, the grid is loose enough to fill row by row, as clauses.lp does.
advised :- advice != none, not free_letters, not rule(_), not boxes(_,_),
           not in_region(_,_,_), not square(2),
           holes(H), candidates(X), 1000 < X < 30000, 34*H < 10*X <= 120*H.

% Every candidate lies on three lines, each of which holds exactly one true candidate: its cell, its
% symbol in its row, and its symbol in its column. A sweep visits all lines (A,B) of one sort, and
% rotates the coordinates (A,B,C) to (B,C,A), so that the same rules serve the next sort.
cell_line(R,C)   :- advised, hole(1,R,C).
column_line(C,S) :- advised, column_lacks(1,C,S).
row_line(S,R)    :- advised, row_lacks(1,R,S).

% odds(A,B,C,Q,M), in thousandths: M is the message that the candidate got from the line last swept,
% and Q the product of its last two messages, which it sends to the line (A,B).
odds0(R,C,S,360,600) :- advised, candidate(1,R,C,S), not resumed(_).
odds0(R,C,S,Q,M)     :- advised, resumed(odds9(R,C,S,Q,M)).

#include "../../latin/speed/sweeps.lp".

% The chance in percent that the candidate is true, if it is over 25.
chance(R,C,S,100*Q/Z) :- sum9(R,C,Z), odds9(R,C,S,Q,M), 4*Q > Z.

% Decide near-certainties first. Among the rest conflicts decide, and favour the likely.
#heuristic entry(1,R,C,S) : chance(R,C,S,P), P > 85, advice = firm. [1,level]
#heuristic entry(1,R,C,S) : chance(R,C,S,P). [1,sign]
#heuristic entry(1,R,C,S) : chance(R,C,S,P). [P/5,init]
#heuristic entry(1,R,C,S) : chance(R,C,S,P). [1+P/10,factor]
