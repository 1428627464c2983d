% Spare pieces: how many are used.

% used(P,I): at least I pieces of class P are on the board.
{ used(P,I) } :-
    spare(pieces), stock(P,N), size(P,S), cells(A), I = 1..A/S, I <= N, not invalid(_).
:- used(P,I), I > 1, not used(P,I-1).
:- spare(pieces), stock(P,_), #sum { 1,O,C : put(P,O,C); -1,I : used(P,I) } != 0.
