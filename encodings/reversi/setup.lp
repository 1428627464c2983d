% The starting position of reversi, on a board of any even size.
%
%   clingo encodings/reversi/reversi.lp encodings/reversi/setup.lp -c n=6 -c depth=5 -n 0
%     => 1,364 models

#const n = 8.
size(n).  % defaults.lp sets the discs up
