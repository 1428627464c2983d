% in_region(R,C,X), as in a jigsaw sudoku: every region holds every symbol once.
%
%   clingo encodings/latin/latin.lp instances/sudoku/jigsaw-6.lp -n 0
%     => 1 model

:- square(K), in_region(_,_,X), used(S), not { entry(K,R,C,S) : in_region(R,C,X) } = 1.
