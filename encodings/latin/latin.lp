% Latin squares: fill a grid so that every row and every column holds each symbol once.
%
%   clingo encodings/latin/latin.lp instances/latin/knuth-5.lp -n 0
%     => 1 model
%   clingo encodings/latin/latin.lp instances/latin/knuth-7.lp
%     => cell(1,3,5) cell(7,1,19)
%   clingo encodings/latin/latin.lp instances/latin/reduced-5.lp -n 0 -q
%     => 56 models
%   clingo encodings/latin/latin.lp instances/latin/qwh-o30-h374-01.lp -q \
%          --heuristic=domain,98 --restarts=x,100,1.2 --save-progress=0 --no-init-moms \
%          --strengthen=local --score-res=multiset
%     => SATISFIABLE
%
% Orthogonal squares from order 10 need speed/cyclic.lp beside this file.
%
% Input: see grid.lp. Each variant is switched on by a fact, and they compose.
% Output: cell(R,C,S) for every cell, clues included; mate(K,R,C,S) for orthogonal square K.
%
% Grounds to O(candidates) rules, so a nearly full grid is small at any order.

#include "../latin/grid.lp".
#include "../latin/square.lp".
#include "../latin/variants/reduced.lp".
#include "../latin/variants/diagonal.lp".
#include "../latin/variants/symmetric.lp".
#include "../latin/variants/idempotent.lp".
#include "../latin/variants/boxes.lp".
#include "../latin/variants/laws.lp".
#include "../latin/variants/orthogonal.lp".
#include "../latin/variants/words.lp".
#include "../latin/speed/belief.lp".

cell(R,C,S)   :- entry(1,R,C,S).
mate(K,R,C,S) :- entry(K,R,C,S), K > 1.

#show cell/3.
#show mate/4.
