% The picture of a board game: the position, and each piece of a line as it was played, with the
% move's number. Takes an instance's facts, and those below.

#include "../games/grid.lp".
#include "../games/instance.lp".

#defined play/3.     % play(R,C,T)
#defined mark/2.     % mark(R,C): a best move, in a red frame
#defined mistake/2.  % mistake(R,C): a move that lost much, on orange
#defined note/3.     % note(R,C,Text): from `explain`, a move's score
#defined colour/2.   % colour(Side,Colour): its pieces are discs; without it, they are X and O
#defined ground/1.   % ground(Colour): of the board
#defined heading/2.  % heading(C,Text): the letter of a column

label(0,C,Text) :- heading(C,Text).
label(R,0,R)    :- at(R,1,_).

fill(R,C,Colour) :- at(R,C,_), ground(Colour), not mistake(R,C).
fill(R,C,white)  :- at(R,C,_), not ground(_), not mistake(R,C).
fill(R,C,orange) :- mistake(R,C).

% A pass has a time, but no number.
number(R,C,N)   :- play(R,C,T), N = #count { U : play(_,_,U), U <= T }.
shown(Side,R,C) :- placed(Side,R,C).
shown(Side,R,C) :- play(R,C,T), T\2 = 1, starter(Side).
shown(Foe,R,C)  :- play(R,C,T), T\2 = 0, starter(Side), other(Side,Foe).

disc(R,C,Colour) :- shown(Side,R,C), colour(Side,Colour).
label(R,C,N)     :- number(R,C,N), colour(_,_).

letter(A,"X"; B,"O") :- sides(A,B), not colour(_,_).
label(R,C,Letter)    :- shown(Side,R,C), letter(Side,Letter).
corner(R,C,N)        :- number(R,C,N), not colour(_,_).

label(R,C,Text) :- note(R,C,Text).

#show fill/3.
#show disc/3.
#show label/3.
#show corner/3.
#show mark/2.
