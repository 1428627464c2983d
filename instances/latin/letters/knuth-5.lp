% Knuth's first Quadratum Obscurum, with its word, for encodings/latin/letters.lp.

#const side = 5.

cell(1,1,p).
cell(2,4,x).
cell(3,3,i).
cell(4,2,m). cell(4,4,p).
cell(5,1,m). cell(5,2,i). cell(5,3,x). cell(5,4,u). cell(5,5,p).
