% The cells of a board that outline/2 names, moved to the top left: cell(Layer,Row,Column).

#include "../common/board.lp".
#include "../common/shapes.lp".

% The shift is even in all, so that triangles keep pointing the same way.
top(N)  :- N = #min { R : spot(R,_) }.
left(N) :- N = #min { K : spot(_,K) }.
shift(R-1,K-1-(R+K)\2) :- top(R), left(K), shape(triangle).
shift(R-1,K-1)         :- top(R), left(K), shape(hexagon).

#show.
#show cell(1,R-Down,K-Right) : spot(R,K), shift(Down,Right).
