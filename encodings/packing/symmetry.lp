% For speed: one packing of each class under the symmetries of the board. This takes solutions away,
% so rules of your own need -c symmetry=off. For single and lead pieces, see order.lp.
%
% common/symmetry.lp compares a packing with its images, one variable after another. Here a variable
% is a single piece, whose value says where it lies; or a placement (P,C,O) of a piece with copies,
% whose value says whether it is used. Its anchor is on cell C, and its orientation is O.

#include "../common/symmetry.lp".

% -- Which variables are compared ------------------------------------------------------------------

% A single piece with no symmetry of its own differs from each of its images, and so ends the
% comparison. Only the lead piece comes before it.
variable(1,P) :- lead(P).
variable(2,P) :- P = #min { Q : asymmetric(Q) }, asymmetric(P), lead(L), not asymmetric(L).

% Without such a piece all are compared. That hinders the search for one packing, so
% -c compare=little leaves it out, and classes may then repeat.
#const compare = all.
compare_all :- breaking(_), not asymmetric(_), compare = all.

% The single pieces come first, by their numbers of placements,
variable(I,P) :-
    compare_all, placements(P,N), I = #count { Q : placements(Q,M), (M,Q) <= (N,P) }.

% and then the other placements, cell by cell.
of_copies(P,C,O) :- compare_all, fits(P,O,R,K), not single(P), cell(C,R,K).
variables_before(1,N)     :- compare_all, N = #count { P : single(P) }.
variables_before(C+1,N+M) :- variables_before(C,N), cell(C), M = #count { P,O : of_copies(P,C,O) }.
variable(N+M,(P,C,O)) :-
    variables_before(C,N), of_copies(P,C,O), M = #count { Q,H : of_copies(Q,C,H), (Q,H) <= (P,O) }.

ties(N) :- N = #count { I : variable(I,_) }.

% -- Their values ----------------------------------------------------------------------------------

% number(P,C,O,N): the placements of a single piece are numbered from 1, cell by cell.
of_single(P,C,O) :- breaking(_), variable(_,P), fits(P,O,R,K), cell(C,R,K).
numbers_before(P,1,0)     :- of_single(P,_,_).
numbers_before(P,C+1,N+M) :- numbers_before(P,C,N), cell(C), M = #count { O : of_single(P,C,O) }.
number(P,C,O,N+M) :-
    numbers_before(P,C,N), of_single(P,C,O), M = #count { H : of_single(P,C,H), H <= O }.

value(P,N)       :- number(P,C,O,N), cell(C,R,K), put(P,O,R,K).
value((P,C,O),1) :- of_copies(P,C,O), cell(C,R,K), put(P,O,R,K).
value((P,C,O),2) :- of_copies(P,C,O), cell(C,R,K), not put(P,O,R,K).

% -- What a motion G does to them ------------------------------------------------------------------

placement(P,C,O) :- of_single(P,C,O).
placement(P,C,O) :- of_copies(P,C,O).
in_use(P,O) :- placement(P,_,O).

% square_image(G,P,O,(Y,X),V,U): G takes that square of orientation O to (V,U).
square_image(G,P,O,(Y,X),(C*X+D*Y)/2,(A*X+B*Y)/2) :-
    breaking(G), motion(G,A,B,C,D), in_use(P,O), square(P,O,Y,X).
anchor_image(G,P,O,V,U) :-
    breaking(G), in_use(P,O), (V,U) = #min { (Y,X) : square_image(G,P,O,_,Y,X) }.

% orientation_image(G,P,O,H,Square): G takes orientation O to H, and that square to the anchor of H.
orientation_image(G,P,O,H,Square) :-
    anchor_image(G,P,O,V,U), square_image(G,P,O,Square,V,U), in_use(P,H),
    square(P,H,Y-V,X-U) : square_image(G,P,O,_,Y,X).

% placement_image(G,P,C,O,D,H): G takes placement (P,C,O) to (P,D,H).
placement_image(G,P,C,O,D,H) :-
    placement(P,C,O), cell(C,R,K), orientation_image(G,P,O,H,(Y,X)),
    cell(E,R+Y,K+X), carries(G,E,D).

image(G,P,N,P,M) :- placement_image(G,P,C,O,D,H), number(P,C,O,N), number(P,D,H,M).
image(G,(P,C,O),V,(P,D,H),V) :- placement_image(G,P,C,O,D,H), not single(P), V = 1..2.

#show unchanged/1.
