% The starting position of reversi, on a board of any even size.
%
%   clingo encodings/reversi/reversi.lp encodings/reversi/setup.lp -c n=6 -c depth=5 -n 0
%     => 1,364 models

#const n = 8.
size(n).

piece(white,n/2,n/2).    piece(black,n/2,n/2+1).
piece(black,n/2+1,n/2).  piece(white,n/2+1,n/2+1).

to_move(black).
