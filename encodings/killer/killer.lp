% Killer sudoku: a sudoku in which the numbers of each cage differ, and add up to its sum.
%
%   clingo encodings/killer/killer.lp instances/killer/killer-9.lp -n 0
%     => 1 model
%
% Input: size(N), cage(R,C,Cage), sum(Cage,T), given(R,C,V), and box_size(H,W) of boxes.lp.
% Output: cell(R,C,V).

#include "../latin/latin.lp".
#include "../killer/invalid.lp".  % reads the size and boxes.lp, and tests the instance

#defined sum/2.

has(Cage,V) :- cage(R,C,Cage), cell(R,C,V).

% Test: a cage holds no number twice, and has its sum. latin.lp has the rows, columns and boxes.
:- has(Cage,V), #count { R,C : cage(R,C,Cage), cell(R,C,V) } > 1.
:- well_formed, sum(Cage,T), #sum { V : has(Cage,V) } != T.
