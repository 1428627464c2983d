% The picture of a level, as it stands after the moves already played.

#include "../sokoban/played.lp".

#defined wall/2.     % wall(R,C), as drawn; without any, walls are put round a player's floor
#defined blamed/2.   % blamed(R,C): a deadlock rule names this cell
#defined dead/2.     % dead(R,C): a box is lost here
#defined useless/2.  % useless(R,C)
#defined advised/3.  % advised(R,C,D): this push is forced, or loses nothing
#defined coordinates/0.  % number the rows and columns

brick(R,C)     :- wall(R,C).
brick(R+V,C+H) :- not wall(_,_), player(_,_), floor(R,C), V = -1..1, H = -1..1,
                  not floor(R+V,C+H).

% The player and the boxes are all the discs and blocks, so that a solution can set them moving.
crate(R,C) :- lies(I,R,C), not played(I+1,_).
man(R,C)   :- stands(I,R,C), latest(I).

arrow(left,"←"; up,"↑"; right,"→"; down,"↓").

#show.
#show cell_size(32).
#show fill(R,C,"#52606d") : brick(R,C).
#show fill(R,C,"#f5f1e8") : floor(R,C), not goal(R,C), not useless(R,C).
#show fill(R,C,"#c3c9d0") : useless(R,C).
#show fill(R,C,"#6fcf97") : goal(R,C).
#show block(R,C,"#e0a84f",72) : crate(R,C).
#show disc(R,C,"#2b6cb0",66) : man(R,C).
#show label(R,C,"×") : dead(R,C), not useless(R,C).
#show label(R,C,Arrow) : advised(R,C,D), arrow(D,Arrow).
#show mark(R,C) : blamed(R,C).
#show label(R,0,R) : coordinates, brick(R,_).
#show label(0,C,C) : coordinates, brick(_,C).
