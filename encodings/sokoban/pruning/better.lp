% Better to push: in these shapes, turned or mirrored, the box may as well go right at once.
%
%       #       #      #       ##      ##
%      --#    #--#    #--      --#    #--#
%     $--#    $--#    $--#    $--     $--
%     ###      ##      ##     ####     #
%
% The box is off goal, and the 2x2 nook ahead of it holds no goal and no box. The box can move
% only along its row, and has to one day. If that is to the right, we have only been early. If it
% is to the left, the player who would stand in the nook can walk round and push twice. Until
% then the box is in the way of nothing: the nook is a dead end to him, or he can still pass it
% at the back, and any other box that came onto its square would be frozen.
%
% So some solution starts by moving this box. Taking it back costs two pushes: this rule does not
% keep the fewest. A sixth shape looks alike but is unsound, since boxes can pass along its far
% column while the player goes round them through the near one:
%
%      #
%     #--#
%     $--#
%      #

% nook_wall(Shape,Ahead,Aside): where the walls of the five shapes are, seen from the box.
nook_wall(1, 0,-1;  1, 1,-1;  1, 2,-1;  1, 3,0;  1, 3,1;  1, 2,2).
nook_wall(2, 0,1;   2, 1,-1;  2, 2,-1;  2, 3,0;  2, 3,1;  2, 2,2).
nook_wall(3, 0,1;   3, 1,-1;  3, 2,-1;  3, 3,0;  3, 1,2).
nook_wall(4, 0,-1;  4, 1,-1;  4, 2,-1;  4, 3,-1; 4, 3,1;  4, 1,2;  4, 2,2).
nook_wall(5, 0,1;   5, 1,-1;  5, 3,1;   5, 1,2;  5, 2,2).
nook_floor(0..2,0; 1..2,1).

bare(S) :- square(S), not target(S).

% nook(D,B,V,W): a shape fits at B, with the offsets V ahead, in direction D, and W aside.
% All have a wall at 1,-1; to look there first is only for speed.
skirts(D,B,V,W) :- lane(D,F,B,T), offset(D,V), across(D,E), offset(E,W), not square(T-W).
nook(D,B,V,W)   :- skirts(D,B,V,W), bare(B+X*V+Y*W) : nook_floor(X,Y);
                   Shape = 1..5, not square(B+X*V+Y*W) : nook_wall(Shape,X,Y).

better(P,D,B) :- nook(D,B,V,W), push(P,D,B),
                 vacant(P,B+2*V), vacant(P,B+V+W), vacant(P,B+2*V+W).
