% clingo encodings/futoshiki/futoshiki.lp futoshiki-5.lp --project=auto

grid(5,5).
given(3,3,3).
given(5,2,4).
sign(1,1,">",1,2).
sign(1,1,">",2,1).
sign(1,4,">",2,4).
sign(2,3,"<",3,3).
sign(3,4,">",3,5).
sign(3,1,">",4,1).
sign(4,4,"<",4,5).
sign(4,5,"<",5,5).
