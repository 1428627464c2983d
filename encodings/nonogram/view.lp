% The board, with the clues to its left and above it.

#include "../nonogram/lines.lp".

#defined black/2.
#defined blamed/1.

dark(R,C) :- black(R,C).
dark(R,C) :- given(R,C).

fill(R,C,black) :- dark(R,C).
fill(R,C,white) :- cell(R,C), not dark(R,C).
glyph(R,C,"#")  :- dark(R,C).
region(R,C,((R-1)/5,(C-1)/5)) :- cell(R,C).

label(R,I-K,L) :- rows(R,K), row_run(R,I,L).
label(I-K,C,L) :- columns(C,K), column_run(C,I,L).

mark(R,1-K..0; R,0) :- blamed(rows(R,K)).
mark(1-K..0,C; 0,C) :- blamed(columns(C,K)).
mark(R,C)           :- blamed(given(R,C); black(R,C)).

cell_size(24).

#show fill/3.  #show glyph/3.  #show region/3.  #show label/3.  #show mark/2.  #show cell_size/1.
