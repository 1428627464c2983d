% clingo encodings/latin/latin.lp euler-officers.lp

order(6).
squares(2).
symbol(1,"1").
symbol(2,"2").
symbol(3,"3").
symbol(4,"4").
symbol(5,"5").
symbol(6,"6").
