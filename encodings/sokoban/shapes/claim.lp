% What a shape claims: that the state after loses nothing against the state before.

#include "../../sokoban/shapes/game.lp".

#defined box/2.  % box(R,C): the one box on the floor, which the player is about to push right

% Better to push. A player who pushes from outside steps back there.
pushed(B-1,B,From,To) :- box(R,C), square(R,C,B), bit(B,From), bit(B+1,To).
claim((whole,From,F),(whole,To,B))     :- pushed(F,B,From,To), floor(F).
claim((whole,From,out),(whole,To,out)) :- pushed(F,B,From,To), outside(F).

% Useless squares. The floor is empty, and the player may be on any other square.
claim((whole,0,out),(filled,0,out)) :- spare(_,_).
claim((whole,0,M),(filled,0,M))     :- open(filled,M,_), floor(M).

state(Before; After) :- claim(Before,After).
