% Why some facts are no level. Where it finds a cause, the other files see an empty board.

#include "../sokoban/played.lp".

invalid(no_player) :- not player(_,_).
message(no_player,"there is no player; write @, or + on a goal").

invalid(second_player(R,C)) :- player(R,C), player(A,B), (A,B) < (R,C).
message(second_player,"a second player stands in column {1}").

tally(Boxes,Goals) :- Boxes = #count { R,C : box(R,C), not spare_box(R,C) },
                      Goals = #count { R,C : goal(R,C) }.
invalid(unequal(Boxes,Goals)) :- tally(Boxes,Goals), Boxes > Goals.
invalid(unequal(Boxes,Goals)) :- tally(Boxes,Goals), Boxes < Goals, not spare_goals.
message(unequal,"a level needs as many boxes as goals, and this has {0} and {1}").

invalid(no_spare(R,C)) :- spare_box(R,C), not box(R,C).
message(no_spare,"there is no box at row {0}, column {1} to be spare").

invalid(moved_spare) :- spare_box(_,_), played(_,_).
message(moved_spare,"a level with spare boxes takes no moves; draw the position instead").

invalid(off_board(R,C)) :- floor(R,C), not 1 <= R <= 1000.
invalid(off_board(R,C)) :- floor(R,C), not 1 <= C <= 1000.
message(off_board,"there is floor at row {0}, column {1}; count both from 1 to at most 1000").

placed(R,C) :- goal(R,C).
placed(R,C) :- box(R,C).
placed(R,C) :- player(R,C).
invalid(off_floor(R,C)) :- placed(R,C), not floor(R,C).
message(off_floor,"row {0}, column {1} holds something, but is no floor").

invalid(on_box(R,C)) :- player(R,C), box(R,C).
message(on_box,"the player stands on the box at row {0}, column {1}").

% Of the moves already played, the first that is illegal.
illegal(I,wall(I,R,C)) :- stands(I,R,C), I > 0, not floor(R,C).
message(wall,"move {0} walks into the wall at row {1}, column {2}").

shoves(I,R,C,R+V,C+H)     :- stands(I,R,C), lies(I-1,R,C), played(I,D), direction(D,V,H).
illegal(I,blocked(I,R,C)) :- shoves(I,R,C,A,B), not floor(A,B).
illegal(I,blocked(I,R,C)) :- shoves(I,R,C,A,B), lies(I-1,A,B).
message(blocked,"move {0} pushes the box at row {1}, column {2} into a wall or a box").

illegal(I,no_move(I)) :- played(I,_), not stands(I,_,_).
illegal(I,no_move(I)) :- played(I,_), I < 1.
illegal(I,no_move(I)) :- played(I,D), played(I,E), D < E.
message(no_move,"move {0} is no move: number them 1, 2, ..., each left, up, right or down").

first_illegal(I) :- I = #min { J : illegal(J,_) }.
invalid(What)    :- first_illegal(I), illegal(I,What).

concerns((no_player; unequal),level).
concerns(second_player,level,0).
concerns((wall; blocked),moves).

#show invalid/1.
