% clingo encodings/latin/latin.lp reduced-5.lp

order(5).
rule(reduced).
symbol(1,"1").
symbol(2,"2").
symbol(3,"3").
symbol(4,"4").
symbol(5,"5").
