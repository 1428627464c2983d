% Better to push: in a nook such as these, turned or mirrored, the box may as well go right at once.
%
%     #        #      #        ##
%    $-      #--#    #-       #--#
%    ##      $--#    $--#     $--
%             ##      ##       #
%
% The floor of the nook holds no goal and no other box. A solvable position stays solvable:
% shapes/proof.lp proves that of each nook in nook_shapes.lp. The box may have to be taken back,
% so this rule does not keep the fewest pushes, and such pushes may go round in a circle.

#include "../../sokoban/pruning/nooks.lp".

obstructed(P,D,B) :- keep_clear(D,R,C,B), width(W), position(P), not vacant(P,B+R*W+C).
better(P,D,B)     :- nook(D,B), push(P,D,B), not obstructed(P,D,B).
