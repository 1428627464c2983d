% The picture of a level, as it stands after the moves already played.

#include "../sokoban/played.lp".

#defined wall/2.     % wall(R,C), as drawn; without any, walls are put round a player's floor
#defined blamed/2.   % blamed(R,C): a deadlock rule names this cell
#defined dead/2.     % dead(R,C): a box is lost here
#defined useless/2.  % useless(R,C)
#defined advised/3.  % advised(R,C,D): this push is forced, or loses nothing
#defined coordinates/0.  % number the rows and columns, and add a legend

brick(R,C)     :- wall(R,C).
brick(R+V,C+H) :- not wall(_,_), player(_,_), floor(R,C), V = -1..1, H = -1..1,
                  not floor(R+V,C+H).

% The player and the boxes are all the discs and blocks, so that a solution can set them moving.
crate(R,C) :- lies(I,R,C), not played(I+1,_).
man(R,C)   :- stands(I,R,C), latest(I).

arrow(left,"←"; up,"↑"; right,"→"; down,"↓").

% sign(R,C,What): the cell shows this.
sign(R,C,wall)    :- brick(R,C).
sign(R,C,goal)    :- goal(R,C).
sign(R,C,box)     :- crate(R,C).
sign(R,C,player)  :- man(R,C).
sign(R,C,useless) :- useless(R,C).
sign(R,C,dead)    :- dead(R,C), not useless(R,C).
sign(R,C,blamed)  :- blamed(R,C).
sign(R,C,push(D)) :- advised(R,C,D).

% The legend has a sample of each sign in use, under the level. An entry is four cells wide.
meaning(1,player,"player"; 2,box,"box"; 3,goal,"goal"; 4,blamed,"blamed";
        5,push(right),"push to make"; 6,dead,"a box is lost"; 7,useless,"useless floor").
in_use(I) :- coordinates, meaning(I,What,_), sign(_,_,What).
in_use(I) :- coordinates, meaning(I,push(_),_), sign(_,_,push(_)).
extent(H,W) :- coordinates, H = #max { R : brick(R,_) }, W = #max { 4; C : brick(_,C) }.
entry(H+2+N/(W/4),1+4*(N\(W/4)),What,Text) :- in_use(I), meaning(I,What,Text), extent(H,W),
                                              N = #count { J : in_use(J), J < I }.

drawn(R,C,What) :- sign(R,C,What).
drawn(R,C,What) :- entry(R,C,What,_).
ground(R,C)     :- floor(R,C).
ground(R,C)     :- entry(R,C,_,_).

#show.
#show cell_size(32).
#show fill(R,C,"#52606d") : drawn(R,C,wall).
#show fill(R,C,"#f5f1e8") : ground(R,C), not drawn(R,C,goal), not drawn(R,C,useless).
#show fill(R,C,"#c3c9d0") : drawn(R,C,useless).
#show fill(R,C,"#6fcf97") : drawn(R,C,goal).
#show block(R,C,"#e0a84f",72) : drawn(R,C,box).
#show disc(R,C,"#2b6cb0",66) : drawn(R,C,player).
#show label(R,C,"×") : drawn(R,C,dead).
#show label(R,C,Arrow) : drawn(R,C,push(D)), arrow(D,Arrow).
#show mark(R,C) : drawn(R,C,blamed).
#show label(R,0,R) : coordinates, brick(R,_).
#show label(0,C,C) : extent(_,W), C = 1..W.
#show caption(R,C+1,Text) : entry(R,C,_,Text).
