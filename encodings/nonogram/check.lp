% Checks an answer: give it an instance and the answer's black/2 atoms as facts.

#include "../nonogram/lines.lp".

#defined black/2.

% seen(Line,I,L): the I-th run along the line has length L.
dark(Line,P)    :- on(Line,P,R,C), black(R,C).
start(Line,P,I) :- dark(Line,P), not dark(Line,P-1),
                   I = #count { Q : dark(Line,Q), not dark(Line,Q-1), Q <= P }.
spans(Line,P,1)   :- start(Line,P,_).
spans(Line,P,L+1) :- spans(Line,P,L), dark(Line,P+L).
seen(Line,I,L)    :- start(Line,P,I), spans(Line,P,L), not dark(Line,P+L).

message(off_board,"row {0}, column {1} is not on the board").
problem(off_board(R,C)) :- black(R,C), not cell(R,C).

message(given,"row {0}, column {1} is known to be black").
problem(given(R,C)) :- given(R,C), not black(R,C).

message(length,"{0} {1}: run {2} has length {3}, not {4}").
problem(length(Way,N,I,M,L)) :- run((Way,N),I,L), seen((Way,N),I,M), M != L.

message(runs,"{0} {1} has {2} runs, not {3}").
problem(runs(Way,N,Seen,Listed)) :- clued((Way,N)), Seen != Listed,
    Seen = #count { I : seen((Way,N),I,_) }, Listed = #count { I : run((Way,N),I,_) }.

#show problem/1.
