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
% Input: see grid.lp. There is one square, K = 1, unless orthogonal mates are asked for.
% Output: cell(R,C,S) for every cell, clues included; mate(K,R,C,S) for orthogonal square K.

#include "../latin/grid.lp".

#defined narrowed/0.  % speed/candidates.lp lists fewer candidates
#defined tight/0.     % speed/clauses.lp states the three tests as clauses

% Generate: the clues stand, and a hole may take any symbol.
candidate(K,R,C,S) :- hole(K,R,C), pool(S), not narrowed.

entry(K,R,C,S)     :- clue(K,R,C,S).
{ entry(K,R,C,S) } :- candidate(K,R,C,S).

% Test: a cell holds one symbol, a row holds each symbol once, and so does a column.
:- square(K), index(R), index(C), not { entry(K,R,C,S) } = 1, not tight.
:- square(K), index(R), used(S),  not { entry(K,R,C,S) } = 1, not tight.
:- square(K), index(C), used(S),  not { entry(K,R,C,S) } = 1, not tight.

% Of a pool with symbols to spare, only the chosen ones appear.
:- free_letters, entry(K,R,C,S), not used(S).

#include "../latin/shown.lp".

% The variants. Each is switched on by a fact, and they compose.
#include "../latin/variants/reduced.lp".
#include "../latin/variants/diagonal.lp".
#include "../latin/variants/symmetric.lp".
#include "../latin/variants/idempotent.lp".
#include "../latin/variants/boxes.lp".
#include "../latin/variants/regions.lp".
#include "../latin/variants/laws.lp".
#include "../latin/variants/orthogonal.lp".
#include "../latin/variants/words.lp".

% Only for speed: without these the answers are the same. With them it grounds to O(candidates)
% rules, so a nearly full grid is small at any order. For large orthogonal squares see fields.lp,
% or add speed/cyclic.lp beside this file.
#include "../latin/speed/candidates.lp".
#include "../latin/speed/clauses.lp".
#include "../latin/speed/implied.lp".
#include "../latin/speed/belief.lp".
