% Nonograms: blacken cells so that each row and column shows the runs that its clue lists.
%
%   clingo encodings/nonogram/nonogram.lp instances/nonogram/teapot.lp -n 0 -q
%     => 1 model
%
% Input: see lines.lp. Grounds to O(runs * length) rules.

#include "../nonogram/invalid.lp".

% A run can start no sooner and no later than those before and after it allow. Each takes its
% length and a gap, and the last needs no gap.
earliest(Line,I,P) :- run(Line,I,_), P = #sum { 1; L+1,J : run(Line,J,L), J < I }.
latest(Line,I,N-Span+1) :- run(Line,I,_), length(Line,N),
                           Span = #sum { -1; L+1,J : run(Line,J,L), J >= I }.

% Generate: the black cells, and begun(Line,I,P): run I starts at position P or before it.
{ black(R,C) }     :- cell(R,C), not invalid(_).
{ begun(Line,I,P) } :- clued(Line), earliest(Line,I,A), latest(Line,I,Z), P = A..Z-1, not invalid(_).
begun(Line,I,Z..N) :- clued(Line), latest(Line,I,Z), length(Line,N), not invalid(_).

% Test: what has begun stays so, and a gap parts each run from the next.
:- begun(Line,I,P), on(Line,P+1,_,_), not begun(Line,I,P+1).
:- begun(Line,I+1,P), run(Line,I,L), not begun(Line,I,P-L-1).

% Test: along a line with a clue, just the cells of its runs are black.
covered(Line,P) :- run(Line,I,L), begun(Line,I,P), not begun(Line,I,P-L).
:- covered(Line,P), on(Line,P,R,C), not black(R,C).
:- black(R,C), on(Line,P,R,C), clued(Line), not covered(Line,P).
:- given(R,C), not black(R,C), not invalid(_).

% A clue that is longer than its line cannot hold.
:- clued(Line), earliest(Line,I,A), latest(Line,I,Z), Z < A, not invalid(_).

#show black/2.
