% The plain reasons for which pieces cannot fill a board.

#include "../packing/input.lp".
#include "../packing/placements.lp".

reason(area(A,N)) :- area(A), cells(N), A != N.
message(area,"the pieces have an area of {0}, but the board of {1}").

reason(piece(Name)) :- called(P,Name), class(P,Q), not fits(Q,_,_,_).
message(piece,"piece {0} fits nowhere").

coverable(R+Y,K+X) :- fits(P,O,R,K), square(P,O,Y,X).
reason(cell(R,K)) :- spot(R,K), not coverable(R,K).
message(cell,"no piece can cover row {0}, column {1}").

#show.
#show Reason : reason(Reason).
#show message(What,Text) : message(What,Text), reason(_).
