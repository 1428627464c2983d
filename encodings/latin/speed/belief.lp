% Branching advice for tight grids, from belief propagation that runs wholly in the grounder.
%
% It changes no answer set, and takes effect under --heuristic=domain. Firm advice is fastest on most
% grids; `-c advice=soft` lets conflicts overrule it, for when it misleads; `none` turns it off.

#const advice = firm.

% It pays for a plain square with many candidates. With under 3.4 to a hole, propagation alone wins.
advised :- advice != none, not sparse, not free_letters, not rule(_), not boxes(_,_),
           not square(2), holes(H), candidates(X), 1000 < X < 30000, 10*X > 34*H.

% Every candidate lies on three lines, each of which holds exactly one true candidate: its cell, its
% symbol in its row, and its symbol in its column. A sweep visits all lines (A,B) of one sort, and
% rotates the coordinates (A,B,C) to (B,C,A), so that the same rules serve the next sort.
cell_line(R,C)   :- advised, hole(1,R,C).
column_line(C,S) :- advised, column_lacks(1,C,S).
row_line(S,R)    :- advised, row_lacks(1,R,S).

% odds(A,B,C,Q,M), in thousandths: M is the message that the candidate got from the line last swept,
% and Q the product of its last two messages, which it sends to the line (A,B).
odds0(R,C,S,360,600) :- advised, candidate(1,R,C,S).

% One sweep. The line sums its odds to Z, and answers each candidate with 1 / (its rivals' odds).
% A candidate with a share Q/Z under 1/40 is dropped, and a large share is reinforced, which drives
% the beliefs towards one solution instead of the mean of all.
%
% The sweeps are written out because gringo evaluates #sum to a fact only outside recursion. Summing
% along a linked list needs one copy only, but takes two and a half times as long to ground.
sum0(A,B,Z) :- cell_line(A,B), Z = #sum { Q,C : odds0(A,B,C,Q,_) }.
odds1(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum0(A,B,Z), odds0(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum1(A,B,Z) :- column_line(A,B), Z = #sum { Q,C : odds1(A,B,C,Q,_) }.
odds2(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum1(A,B,Z), odds1(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum2(A,B,Z) :- row_line(A,B), Z = #sum { Q,C : odds2(A,B,C,Q,_) }.
odds3(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum2(A,B,Z), odds2(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum3(A,B,Z) :- cell_line(A,B), Z = #sum { Q,C : odds3(A,B,C,Q,_) }.
odds4(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum3(A,B,Z), odds3(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum4(A,B,Z) :- column_line(A,B), Z = #sum { Q,C : odds4(A,B,C,Q,_) }.
odds5(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum4(A,B,Z), odds4(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum5(A,B,Z) :- row_line(A,B), Z = #sum { Q,C : odds5(A,B,C,Q,_) }.
odds6(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum5(A,B,Z), odds5(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum6(A,B,Z) :- cell_line(A,B), Z = #sum { Q,C : odds6(A,B,C,Q,_) }.
odds7(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum6(A,B,Z), odds6(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum7(A,B,Z) :- column_line(A,B), Z = #sum { Q,C : odds7(A,B,C,Q,_) }.
odds8(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum7(A,B,Z), odds7(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum8(A,B,Z) :- row_line(A,B), Z = #sum { Q,C : odds8(A,B,C,Q,_) }.
odds9(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum8(A,B,Z), odds8(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum9(A,B,Z) :- cell_line(A,B), Z = #sum { Q,C : odds9(A,B,C,Q,_) }.
odds10(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum9(A,B,Z), odds9(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum10(A,B,Z) :- column_line(A,B), Z = #sum { Q,C : odds10(A,B,C,Q,_) }.
odds11(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum10(A,B,Z), odds10(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum11(A,B,Z) :- row_line(A,B), Z = #sum { Q,C : odds11(A,B,C,Q,_) }.
odds12(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum11(A,B,Z), odds11(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum12(A,B,Z) :- cell_line(A,B), Z = #sum { Q,C : odds12(A,B,C,Q,_) }.
odds13(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum12(A,B,Z), odds12(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum13(A,B,Z) :- column_line(A,B), Z = #sum { Q,C : odds13(A,B,C,Q,_) }.
odds14(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum13(A,B,Z), odds13(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum14(A,B,Z) :- row_line(A,B), Z = #sum { Q,C : odds14(A,B,C,Q,_) }.
odds15(B,C,A,M*P/1000*(10+12*Q/Z)/10,M) :- sum14(A,B,Z), odds14(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+30).
sum15(A,B,Z) :- cell_line(A,B), Z = #sum { Q,C : odds15(A,B,C,Q,_) }.

% The chance in percent that the candidate is true, if it is over 25.
chance(R,C,S,100*Q/Z) :- sum15(R,C,Z), odds15(R,C,S,Q,_), 4*Q > Z.

% Decide near-certainties first. Among the rest conflicts decide, and favour the likely.
#heuristic entry(1,R,C,S) : chance(R,C,S,P), P > 80, advice = firm. [1,level]
#heuristic entry(1,R,C,S) : chance(R,C,S,P). [1,sign]
#heuristic entry(1,R,C,S) : chance(R,C,S,P). [1+P/10,factor]
