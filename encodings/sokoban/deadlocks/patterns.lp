% Deadlock patterns: windows of boxes and walls from which not every box can be pushed out,
% even on open floor. The census finds them; pattern_database.lp holds those that we ship.
%
%    $$      $$      #
%   $ $     # $     $ $
%   $$       #      $$$
%                    #
%
% Sound if the window holds no goal and the player is not shut inside it: the boxes have to leave
% it, and more walls or boxes only make that harder. A wall may stand in for some of the boxes,
% since the patterns are minimal: were the others able to leave, these could follow.
% Keeps every solution. It runs under clingo only.

#include "../../sokoban/deadlocks/orientations.lp".

% To match quickly, the squares of a window are the bits of a number, which has room for 5x5.
bit(R,C,2**(5*R+C-6)) :- R = 1..5, C = 1..5.
mask(N,Boxes,Walls,Whole) :- extent(N,H,W), H <= 5, W <= 5,
    Boxes = #sum { V : piece(N,box,R,C), bit(R,C,V) },
    Walls = #sum { V : piece(N,wall,R,C), bit(R,C,V) },
    Whole = #sum { V : bit(R,C,V), R <= H, C <= W }.

% The window Y,X lies Y rows down and X columns right. It is worth a look if a box is in it.
covers(R-A,C-B,S,V) :- box_on(_,S), not target(S), square(R,C,S), bit(A,B,V).
window(Y,X,Walls,Goals,Ever) :- covers(Y,X,_,_),
    Walls = #sum { V : bit(R,C,V), not floor(Y+R,X+C) },
    Goals = #sum { V : bit(R,C,V), goal(Y+R,X+C) },
    Ever  = #sum { V : covers(Y,X,_,V) }.

% site(Y,X,N,Boxes): the oriented pattern N suits the walls and goals, and wants these boxes.
site(Y,X,N,B & ~Walls) :- window(Y,X,Walls,Goals,Ever), mask(N,B,W,Whole),
    (B & ~(Walls ? Ever)) + (W & ~Walls) + (Whole & Goals) = 0, B & ~Walls != 0.

boxes(P,Y,X,Bits) :- position(P), site(Y,X,_,_), Bits = #sum { V : box_on(P,S), covers(Y,X,S,V) }.
matches(P,N,Y,X)  :- boxes(P,Y,X,Bits), site(Y,X,N,Wanted), Wanted & ~Bits = 0.

% The floor of a pattern that a player can walk to from outside, and the rest of it.
open(N,R,C)  :- matches(_,N,_,_), extent(N,H,W), R = 0..H+1, C = 0..W+1,
                not piece(N,box,R,C), not piece(N,wall,R,C).
outer(N,0,0) :- open(N,0,0).
outer(N,R,C) :- outer(N,A,B), (R,C) = (A-1,B; A+1,B; A,B-1; A,B+1), open(N,R,C).
inner(N,R,C) :- open(N,R,C), not outer(N,R,C).

applies(P,N,Y,X)      :- matches(P,N,Y,X), man_on(P,M), square(R,C,M), not inner(N,R-Y,C-X).
deadlock(P,pattern,S) :- applies(P,N,Y,X), piece(N,box,R,C), square(Y+R,X+C,S).
message(pattern,"a known deadlock pattern holds the boxes at {0}").
