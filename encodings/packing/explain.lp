% The plain reasons for which pieces cannot fill a board. Shows each, with its words.

#include "../packing/input.lp".
#include "../packing/placements.lp".
#include "../packing/areas.lp".
#include "../packing/colouring.lp".

reason(piece(Name)) :-
    called(P,Name), supply(P,N), N > 0, class(P,Q), not fits(Q,_,_), not spare(pieces).
message(piece,"piece {0} fits nowhere").

coverable(D) :- fits(P,O,C), part(P,O,Offset), step(Offset,C,D).
blamed(R,K) :- cell(C,R,K), not coverable(C), not spare(cells), not listed(_,C).
reason(cell(R,K))   :- blamed(R,K), not shape(cube).
reason(cell(L,R,K)) :- blamed((L,R),K).
message(cell,"no piece can cover row {0}, column {1}") :- not shape(cube).
message(cell,"no piece can cover layer {0}, row {1}, column {2}") :- shape(cube).

% Failing those, one colouring argument: by the simplest pattern, which is the least term.
colouring.
argument(Shading,Why) :-
    not reason(area(_,_)), not reason(piece(_)), not blamed(_,_),
    (Shading,Why) = #min { (S,W) : refutes(S,W) }.
shade(R,K) :- argument((Name,T),_), tint(Name,C,T), cell(C,R,K).

verdict(N,"at least",L) :- argument(_,too_few(N,L)).
verdict(N,"at most",M)  :- argument(_,too_many(N,M)).
verdict(N,"an even","number") :- argument(_,parity(N,even)).
verdict(N,"an odd","number")  :- argument(_,parity(N,odd)).

words(chessboard,"as on a chessboard"; rows,"in every other row"; layers,"in every other layer";
      columns,"in every other column"; alternate,"so that no two are neighbours").
words(diagonals(N,U),"along diagonals") :- pattern(diagonals(N,U),_,_,_,_).

message(colouring,"mark {1} cells {0}: however they lie, the pieces cover {2} {3} of them").

#show.
#show Reason : reason(Reason).
#show colouring(Words,N,How,Many) : argument((Name,_),_), words(Name,Words), verdict(N,How,Many).
#show shaded(R,K) : shade(R,K), not shape(cube).
#show shaded(L,R,K) : shade((L,R),K).
#show message(What,Text) : message(What,Text).
