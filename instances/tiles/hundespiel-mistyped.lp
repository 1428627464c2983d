% clingo encodings/tiles/tiles.lp hundespiel-mistyped.lp --configuration=crafty --heuristic=Domain --trans-ext=no --contraction=10,decisionSeq

shape(square).
board(3,3).
meet(edges).
turn(rotate).
label(1,"black head").
label(2,"beagle tail").
label(3,"spotted tail").
label(4,"beagle head").
label(5,"brown head").
label(6,"brown tail").
label(7,"black tail").
label(8,"spotted head").
half(1,1,1).
half(2,2,2).
half(3,3,2).
half(4,2,1).
half(5,4,1).
half(6,4,2).
half(7,1,2).
half(8,3,1).
tile(1,1,1).
tile(1,2,2).
tile(1,3,3).
tile(1,4,4).
tile(2,1,5).
tile(2,2,3).
tile(2,3,2).
tile(2,4,4).
tile(3,1,1).
tile(3,2,6).
tile(3,3,3).
tile(3,4,4).
tile(4,1,1).
tile(4,2,3).
tile(4,3,7).
tile(4,4,5).
tile(5,1,3).
tile(5,2,6).
tile(5,3,7).
tile(5,4,4).
tile(6,1,4).
tile(6,2,7).
tile(6,3,3).
tile(6,4,5).
tile(7,1,4).
tile(7,2,3).
tile(7,3,2).
tile(7,4,5).
tile(8,1,8).
tile(8,2,2).
tile(8,3,7).
tile(8,4,5).
tile(9,1,8).
tile(9,2,6).
tile(9,3,7).
tile(9,4,5).
