% The transversals of a full square, as an exact cover: N cells that meet every row, every column
% and every symbol once. See common/exact_cover.lp.
%
%   clingo encodings/common/exact_cover.lp encodings/latin/transversals.lp \
%          instances/latin/cyclic-7.lp -n 0 -q
%     => 133 models

#defined order/1.  #defined given/3.  #defined mate_given/4.

exactly(row(1..N),1)    :- order(N).
exactly(column(1..N),1) :- order(N).
exactly(symbol(S),1)    :- given(_,_,S).

covers((R,C),(row(R); column(C); symbol(S))) :- given(R,C,S).

% For mates.lp: a transversal stands for one symbol of the mate, so the mate's clues on it agree.
colours((R,C),mate,S) :- given(R,C,_), mate_given(2,R,C,S).

gives((R,C),cell(R,C,S)) :- given(R,C,S).

order(rows,row(1..N),0) :- order(N).
