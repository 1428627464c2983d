% The census of deadlock patterns: the ways to fill a window with boxes, and with -c walls=1 with
% walls too, up to the symmetries of the rectangle. `-c class=` picks one class of the funnel.
%
%   clingo encodings/sokoban/census.lp -c rows=4 -c columns=3 -n 0 -q
%     => 1120 models
%   clingo encodings/sokoban/census.lp -c rows=4 -c columns=3 -c class=block -n 0 -q
%     => 285 models
%
%   all        every filling
%   no_box     those without a box
%   block      those with a box in a filled 2x2 block, which are dead
%   new        the rest, unless they contain a known pattern/4, a wall doing for a box
%   doubtful   the new ones from which no box can be pushed straight out
%
% A new one that is not doubtful is solvable: with that box gone, it still contains no dead
% pattern. So only the doubtful ones need a search (window.lp), the lightest first.

#const rows = 3.
#const columns = 3.
#const walls = 0.
#const class = all.
#const weight = any.  % a box weighs 1 and a wall 2, so a pattern outweighs those that it contains

#include "../sokoban/deadlocks/orientations.lp".

cell(1..rows,1..columns).
{ has(box,R,C); has(wall,R,C) : walls = 1 } 1 :- cell(R,C).
filled(R,C) :- has(_,R,C).
:- weight != any, not #sum { 1,R,C : has(box,R,C); 2,R,C : has(wall,R,C) } = weight.

% Of the images of a filling under the symmetries, keep the one that comes first in reading order.
mirror(0,R,C,R,C; 1,R,C,rows+1-R,C; 2,R,C,R,columns+1-C; 3,R,C,rows+1-R,columns+1-C) :- cell(R,C).
image(M,I,R,C,A,B)   :- mirror(M,R,C,A,B), I = (R-1)*columns+C, M > 0.
image(M+4,I,R,C,B,A) :- mirror(M,R,C,A,B), I = (R-1)*columns+C, rows = columns.

ahead(M,I)  :- image(M,I,R,C,A,B), filled(R,C), not filled(A,B).
ahead(M,I)  :- image(M,I,R,C,A,B), has(wall,R,C), not has(wall,A,B).
behind(M,I) :- image(M,I,R,C,A,B), filled(A,B), not filled(R,C).
behind(M,I) :- image(M,I,R,C,A,B), has(wall,A,B), not has(wall,R,C).
tied(M,0)   :- image(M,_,_,_,_,_).
tied(M,I)   :- tied(M,I-1), image(M,I,_,_,_,_), not ahead(M,I).
:- tied(M,I-1), behind(M,I).

% The classes.
some_box :- has(box,_,_).
blocked  :- has(box,R+(0;1),C+(0;1)), filled(R,C), filled(R+1,C), filled(R,C+1), filled(R+1,C+1).

sifted :- class = (new; doubtful).
shift(N,Y,X) :- sifted, extent(N,H,W), Y = 0..rows-H, X = 0..columns-W.
boxed(N,Y,X) :- shift(N,Y,X), piece(N,box,R,C), has(box,Y+R,X+C).

:- class = no_box, some_box.
:- class = block, not blocked.
:- sifted, not some_box.
:- sifted, blocked.
:- boxed(N,Y,X), filled(Y+R,X+C) : piece(N,box,R,C); has(wall,Y+R,X+C) : piece(N,wall,R,C).

% The player comes from outside, and pushes a box along an empty line.
heading(-1,0; 1,0; 0,-1; 0,1) :- class = doubtful.
outside(R,C)     :- R = 0..rows+1, C = 0..columns+1, not cell(R,C).
open(R,C)        :- outside(R,C).
open(R+V,C+H)    :- open(R,C), heading(V,H), cell(R+V,C+H), not filled(R+V,C+H).
way_out(V,H,R,C) :- heading(V,H), outside(R,C).
way_out(V,H,R,C) :- way_out(V,H,R+V,C+H), cell(R,C), not filled(R,C).
:- has(box,R,C), open(R-V,C-H), way_out(V,H,R+V,C+H).

#show has/3.
