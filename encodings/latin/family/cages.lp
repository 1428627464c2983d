% Cuts a solution into cages of up to four cells, for `generate`. There is one answer set.
%
% In reading order, each cell joins the cage above it, or else the one to its left, or else starts
% one. A cage goes by the number of its first cell.

#include "../../latin/family/luck.lp".

#defined no_repeats/0.  % no_repeats: the numbers of a cage must differ

% number(R,C,K): the cell is the K-th in reading order. in(R,C,K): it lies in cage K.
number(R,C,(R-1)*N+C) :- cell(R,C,_), N = #max { D : cell(1,D,_) }.

% growth(Size,Chance): the chance in percent that a cage of that many cells takes one more.
growth(1,100; 2,45; 3,15).

% A cage's first cell is at most three steps away.
near(R,C,K) :- cell(R,C,_), number(Q,D,K), (Q,D) < (R,C), |R-Q| + |C-D| <= 3.
earlier(R,C,K,Q,D) :- near(R,C,K), in(Q,D,K), (Q,D) < (R,C).

repeats(R,C,K)  :- no_repeats, earlier(R,C,K,Q,D), cell(R,C,V), cell(Q,D,V).
may_join(R,C,K) :- near(R,C,K), luck(R,C,X), growth(Size,Chance), X < Chance,
                   #count { Q,D : earlier(R,C,K,Q,D) } = Size, not repeats(R,C,K).

joins_above(R,C,K) :- near(R,C,K), in(R-1,C,K), may_join(R,C,K).
joins_left(R,C,K)  :- near(R,C,K), in(R,C-1,K), may_join(R,C,K), not joins_above(R,C,_).

in(R,C,K) :- joins_above(R,C,K).
in(R,C,K) :- joins_left(R,C,K).
in(R,C,K) :- number(R,C,K), not joins_above(R,C,_), not joins_left(R,C,_).

kept(cage(R,C,K)) :- in(R,C,K).
