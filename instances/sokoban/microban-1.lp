% clingo encodings/sokoban/sokoban.lp microban-1.lp -c horizon=20 --configuration=jumpy

floor(2,2).
floor(2,3).
floor(3,2).
floor(3,3).
floor(4,2).
floor(4,3).
floor(4,4).
floor(4,5).
floor(5,2).
floor(5,3).
floor(5,4).
floor(5,5).
floor(6,2).
floor(6,3).
goal(2,3).
goal(4,2).
box(4,2).
box(5,4).
player(4,3).
