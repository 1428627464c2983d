% A shape as a small game: what the player can do on its floor, as the rest of the level sees it.
%
%    #        The floor (-) holds no goal, and the walls are walls. Any other square is outside,
%   #--#      and may be anything: wall, floor or goal, with or without a box.
%   $--#
%    ##
%
% The outside sees two kinds of event: the player steps onto it, or a push takes a box from it or
% to it. A move of the game is any number of hidden steps and pushes, and then one such event.
% Rows and columns lie between -50 and 50, and the floor has at most 30 squares.

#defined floor/2.  % floor(R,C)
#defined wall/2.   % wall(R,C)
#defined spare/2.  % spare(R,C): a square of the floor that is wall in the game `filled`

offset(left,-1; right,1; up,-128; down,128).
square(R,C,128*R+C) :- floor(R,C).
square(R+N*V,C+N*H,128*(R+N*V)+C+N*H) :- floor(R,C), N = 1..2, (V,H) = (0,-1; 0,1; -1,0; 1,0),
                                         not wall(R+N*V,C+N*H).
floor(S)    :- floor(R,C), square(R,C,S).
outside(S)  :- square(R,C,S), not floor(R,C).
step(D,S,T) :- square(_,_,S), offset(D,V), T = S+V, square(_,_,T).
door(S)     :- outside(S), step(_,S,T), floor(T).

% A set of boxes is a number, with a bit for each square of the floor. Boxes outside have none.
bit(S,2**N) :- floor(S), N = #count { T : floor(T), T < S }.
open(whole,S,Bit)  :- bit(S,Bit).
open(filled,S,Bit) :- bit(S,Bit), square(R,C,S), not spare(R,C), spare(_,_).
open(Game,S,0)     :- outside(S), Game = (whole; filled).

% lane(Game,F,D,B,From,To): a player on F could push a box on B, from one bit to another.
lane(Game,F,D,B,From,To) :- step(D,F,B), step(D,B,T), open(Game,B,From), open(Game,T,To),
                            From+To > 0.

% A state is (Game,Boxes,Man), where Man is a square of the floor or `out`.
state(Q) :- move(_,_,Q).

% hidden(Q,X,Boxes,Man): hidden steps lead from Q to here. The player set out from the outside
% square X, which he knows to be vacant floor, or X is `in`.
hidden((G,K,M),in,K,M)  :- state((G,K,M)), floor(M).
hidden((G,K,out),X,K,X) :- state((G,K,out)), outside(X), lane(whole,X,_,_,_,_).
hidden((G,K,out),X,K,X) :- state((G,K,out)), door(X).
hidden(Q,X,K,X) :- hidden(Q,X,K,M), step(_,M,X).
hidden(Q,X,K,S) :- hidden(Q,X,K,M), Q = (G,_,_), step(_,M,S), open(G,S,Bit), Bit & ~K > 0.
hidden(Q,X,K-From+To,B) :- hidden(Q,X,K,F), Q = (G,_,_), lane(G,F,_,B,From,To),
                           From & K > 0, To & ~K > 0.

% move(Q,(X,Event),R): he comes back to X or steps onto another door, or a box leaves or enters.
move(Q,(X,walk(X)),(G,K,out)) :- hidden(Q,X,K,X), Q = (G,_,_), door(X).
move(Q,(X,walk(Y)),(G,K,out)) :- hidden(Q,X,K,M), Q = (G,_,_), step(_,M,Y), door(Y).
move(Q,(X,push(D,B)),(G,K-From,B)) :- hidden(Q,X,K,F), Q = (G,_,_), lane(G,F,D,B,From,0),
                                      From & K > 0.
move(Q,(X,push(D,B)),(G,K+To,out)) :- hidden(Q,X,K,F), Q = (G,_,_), lane(G,F,D,B,0,To),
                                      To & ~K > 0, B != X.

% From the floor he may also push a box that lies outside further away.
move(Q,(X,push(D,B)),(G,K,out)) :- hidden(Q,X,K,F), Q = (G,_,_), floor(F), step(D,F,B), B != X,
                                   outside(B), step(D,B,T), outside(T).

% live(Q): the floor can still be cleared of boxes, if the outside helps all it can.
live((G,0,M)) :- state((G,0,M)).
live(Q)       :- move(Q,_,R), live(R).
live_move(Q,Event,R) :- move(Q,Event,R), live(R).
