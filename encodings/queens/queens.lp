% Queens: put N queens on an N x N board so that none attacks another.
%
%   clingo encodings/queens/queens.lp instances/queens/eight-queens.lp -n 0 -q
%     => 92 models
%
% Grounds to O(N^2) atoms in O(N) constraints.

#include "../queens/invalid.lp".

#defined size/1.    % size(N): the board has N rows and N columns
#defined placed/2.  % placed(R,C): a queen stands there already

line(1..N) :- size(N), not invalid(_).

% Generate: a queen in each row.
{ queen(R,C) : line(C) } = 1 :- line(R).

% Test: the placed queens stay, and no column or diagonal has two.
:- placed(R,C), line(R), not queen(R,C).
:- line(C), not { queen(R,C) } = 1.
:- size(N), D = 1-N..N-1, 2 { queen(R,R+D) : line(R) }.
:- size(N), D = 2..2*N,   2 { queen(R,D-R) : line(R) }.

#show queen/2.
