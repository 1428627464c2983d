% clingo encodings/latin/latin.lp orthogonal-10.lp

order(10).
squares(2).
symbol(1,"0").
symbol(2,"1").
symbol(3,"2").
symbol(4,"3").
symbol(5,"4").
symbol(6,"5").
symbol(7,"6").
symbol(8,"7").
symbol(9,"8").
symbol(10,"9").
