% The sweeps of belief.lp, from odds0/5 to odds9/5.
%
% In each, a line sums its odds to Z, and answers each candidate with 1 / (its rivals' odds). All
% are in thousandths, and 50 more keep the answer finite.
% A candidate with a share Q/Z under 1/40 is dropped, and any other is boosted by it, which drives
% the beliefs towards one solution instead of the mean of all.
%
% The sweeps are written out because gringo evaluates #sum to a fact only outside recursion. One
% copy that sums along a linked list is far slower to ground, and plain clingo would not repeat one
% in a #program part.

sum0(A,B,Z) :- cell_line(A,B), Z = #sum+ { Q,C : odds0(A,B,C,Q,P) }.
odds1(B,C,A,M*P/1000*(100+boost*Q/Z)/100,M) :-
    sum0(A,B,Z), odds0(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+50).

sum1(A,B,Z) :- column_line(A,B), Z = #sum+ { Q,C : odds1(A,B,C,Q,P) }.
odds2(B,C,A,M*P/1000*(100+boost*Q/Z)/100,M) :-
    sum1(A,B,Z), odds1(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+50).

sum2(A,B,Z) :- row_line(A,B), Z = #sum+ { Q,C : odds2(A,B,C,Q,P) }.
odds3(B,C,A,M*P/1000*(100+boost*Q/Z)/100,M) :-
    sum2(A,B,Z), odds2(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+50).

sum3(A,B,Z) :- cell_line(A,B), Z = #sum+ { Q,C : odds3(A,B,C,Q,P) }.
odds4(B,C,A,M*P/1000*(100+boost*Q/Z)/100,M) :-
    sum3(A,B,Z), odds3(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+50).

sum4(A,B,Z) :- column_line(A,B), Z = #sum+ { Q,C : odds4(A,B,C,Q,P) }.
odds5(B,C,A,M*P/1000*(100+boost*Q/Z)/100,M) :-
    sum4(A,B,Z), odds4(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+50).

sum5(A,B,Z) :- row_line(A,B), Z = #sum+ { Q,C : odds5(A,B,C,Q,P) }.
odds6(B,C,A,M*P/1000*(100+boost*Q/Z)/100,M) :-
    sum5(A,B,Z), odds5(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+50).

sum6(A,B,Z) :- cell_line(A,B), Z = #sum+ { Q,C : odds6(A,B,C,Q,P) }.
odds7(B,C,A,M*P/1000*(100+boost*Q/Z)/100,M) :-
    sum6(A,B,Z), odds6(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+50).

sum7(A,B,Z) :- column_line(A,B), Z = #sum+ { Q,C : odds7(A,B,C,Q,P) }.
odds8(B,C,A,M*P/1000*(100+boost*Q/Z)/100,M) :-
    sum7(A,B,Z), odds7(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+50).

sum8(A,B,Z) :- row_line(A,B), Z = #sum+ { Q,C : odds8(A,B,C,Q,P) }.
odds9(B,C,A,M*P/1000*(100+boost*Q/Z)/100,M) :-
    sum8(A,B,Z), odds8(A,B,C,Q,P), 40*Q > Z, M = 10**6/(Z-Q+50).

sum9(A,B,Z) :- cell_line(A,B), Z = #sum+ { Q,C : odds9(A,B,C,Q,P) }.
