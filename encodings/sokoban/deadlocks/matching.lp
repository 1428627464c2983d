% Too few boxes for some goals, or too few goals for some boxes.
%
%   #########
%   # $ $ . #      Both boxes at the top wall must stay there, and it has one goal.
%   #@    . #
%   #########
%
% Every goal needs a box of its own, so by Hall's theorem no set of goals may have fewer boxes
% that can reach it, nor the other way round. The sets tried are those that one goal, or one box,
% dominates. Keeps every solution. Needs frozen.lp; it counts, so it runs under clingo only.

% travels(P,B,X): the box on B can get to spot X, past no frozen box.
passes(P,X,Y)  :- carry(D,X,Y), spot(D,B,X), lane(D,F,B,T), clear(P,F), clear(P,T).
travels(P,B,X) :- box_on(P,B), spot(_,B,X).
travels(P,B,Y) :- travels(P,B,X), passes(P,X,Y).

serves(P,B,G) :- target(G), spot(_,G,X), travels(P,B,X).
serves(P,B,B) :- box_on(P,B), target(B).

% Goal H has no box that G lacks. Box A has no goal that B lacks.
poorer_goal(P,H,G) :- position(P), target(H), target(G), serves(P,B,G) : serves(P,B,H).
poorer_box(P,A,B)  :- box_on(P,A), box_on(P,B), serves(P,B,G) : serves(P,A,G).

deadlock(P,too_few_boxes,H) :- poorer_goal(P,H,G), starved(P,G).
deadlock(P,too_few_goals,A) :- poorer_box(P,A,B), crowded(P,B).
message(too_few_boxes,"too few boxes can reach the goals at {0}").
message(too_few_goals,"there are too few goals within reach of the boxes at {0}").

starved(P,G) :- position(P), target(G),
                #sum { 1,goal,H : poorer_goal(P,H,G); -1,box,B : serves(P,B,G) } > 0.
crowded(P,B) :- box_on(P,B),
                #sum { 1,box,A : poorer_box(P,A,B); -1,goal,G : serves(P,B,G) } > 0.
