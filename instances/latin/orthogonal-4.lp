% clingo encodings/latin/latin.lp orthogonal-4.lp

order(4).
squares(3).
symbol(1,"1").
symbol(2,"2").
symbol(3,"3").
symbol(4,"4").
