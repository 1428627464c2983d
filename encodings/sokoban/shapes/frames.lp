% Where to look for shapes: every connected floor of `size` squares in a window, either with a box
% that can be pushed right, or all spare. Each answer set has as many walls as could matter.
%
%   clingo encodings/sokoban/shapes/frames.lp -c rows=1 -c columns=3 -c size=2 -n 0 -q
%     => 4 models

#const rows = 4.
#const columns = 4.
#const size = 5.

cell(1..rows,1..columns).
heading(0,-1; 0,1; -1,0; 1,0).

{ floor(R,C) : cell(R,C) } = size.
joined(R,C)     :- (R,C) = #min { (A,B) : floor(A,B) }, cell(R,C).
joined(R+V,C+H) :- joined(R,C), heading(V,H), floor(R+V,C+H).
:- floor(R,C), not joined(R,C).

{ box(R,C) : floor(R,C), floor(R,C+1) } 1.
spare(R,C) :- floor(R,C), not box(_,_).

% A push spans three squares in a line. The player needs the square behind the box.
wall(R+N*V,C+N*H) :- floor(R,C), heading(V,H), N = 1..2, cell(R+N*V,C+N*H),
                     not floor(R+N*V,C+N*H), not box(R+N*V,C+N*H+1).

#show floor/2.
#show wall/2.
#show box/2.
#show spare/2.
