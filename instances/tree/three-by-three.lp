% clingo encodings/tree/tree.lp three-by-three.lp

branch(1,1,2).
branch(1,2,6).
branch(1,3,10).
branch(2,1,3).
branch(2,2,4).
branch(2,3,5).
worth(3,3).
worth(4,12).
worth(5,8).
branch(6,1,7).
branch(6,2,8).
branch(6,3,9).
worth(7,2).
worth(8,4).
worth(9,6).
branch(10,1,11).
branch(10,2,12).
branch(10,3,13).
worth(11,14).
worth(12,5).
worth(13,7).
