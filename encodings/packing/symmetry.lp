% For speed: one packing of each class under the symmetries of the board. This takes solutions away,
% so rules of your own need -c symmetry=off. For single and lead pieces, see order.lp.
%
% common/symmetry.lp compares a packing with its images, one variable after another. Here a variable
% is a single piece, whose value says where it lies; or a placement (P,C,O) of any other piece,
% whose value says whether it is used. Its anchor is on cell C, and its orientation is O.

#include "../common/symmetry.lp".

% -- Which variables are compared ------------------------------------------------------------------

% An asymmetric piece ends the comparison. Only the lead piece comes before it.
variable(1,P) :- lead(P), asymmetric(_).
variable(2,P) :- P = #min { Q : asymmetric(Q) }, asymmetric(P), lead(L), not asymmetric(L).

% Without such a piece all are compared. That hinders the search for one packing, so
% -c compare=little leaves it out, and classes may then repeat.
#const compare = all.
compare_all :- breaking(_), not asymmetric(_), compare = all.

% The single pieces come first, by their numbers of placements,
variable(I,P) :-
    compare_all, placements(P,N), I = #count { Q : placements(Q,M), (M,Q) <= (N,P) }.

% and then the other placements, cell by cell.
of_copies(P,C,O) :- compare_all, fits(P,O,C), not single(P).
variables_before(1,N)     :- compare_all, N = #count { P : single(P) }.
variables_before(C+1,N+M) :- variables_before(C,N), cell(C), M = #count { P,O : of_copies(P,C,O) }.
variable(N+M,(P,C,O)) :-
    variables_before(C,N), of_copies(P,C,O), M = #count { Q,H : of_copies(Q,C,H), (Q,H) <= (P,O) }.

ties(N) :- N = #count { I : variable(I,_) }.

% -- Their values ----------------------------------------------------------------------------------

% number(P,C,O,N): the placements of a single piece are numbered from 1, cell by cell.
of_single(P,C,O) :- breaking(_), variable(_,P), fits(P,O,C).
numbers_before(P,1,0)     :- of_single(P,_,_).
numbers_before(P,C+1,N+M) :- numbers_before(P,C,N), cell(C), M = #count { O : of_single(P,C,O) }.
number(P,C,O,N+M) :-
    numbers_before(P,C,N), of_single(P,C,O), M = #count { H : of_single(P,C,H), H <= O }.

value(P,N)       :- number(P,C,O,N), put(P,O,C).
value((P,C,O),1) :- of_copies(P,C,O), put(P,O,C).
value((P,C,O),2) :- of_copies(P,C,O), not put(P,O,C).

% -- What a motion G does to them ------------------------------------------------------------------

placement(P,C,O) :- of_single(P,C,O).
placement(P,C,O) :- of_copies(P,C,O).
in_use(P,O) :- placement(P,_,O).

% part_image(G,P,O,Offset,Image): G takes that part of orientation O to this offset.
part_image(G,P,O,(Z,Y,X),((ZX*X+ZY*Y+ZZ*Z)/2,(YX*X+YY*Y+YZ*Z)/2,(XX*X+XY*Y+XZ*Z)/2)) :-
    breaking(G), matrix(G,(XX,XY,XZ),(YX,YY,YZ),(ZX,ZY,ZZ)), in_use(P,O), part(P,O,(Z,Y,X)).
anchor_image(G,P,O,Least) :-
    breaking(G), in_use(P,O), Least = #min { Image : part_image(G,P,O,_,Image) }.

% pose_image(G,P,O,Q,H,Offset): G takes P in orientation O to Q in H, and that part to its anchor.
pose_image(G,P,O,Q,H,Offset) :-
    anchor_image(G,P,O,(W,V,U)), part_image(G,P,O,Offset,(W,V,U)), becomes(G,P,Q), in_use(Q,H),
    part(Q,H,(Z-W,Y-V,X-U)) : part_image(G,P,O,_,(Z,Y,X)).

% placement_image(G,(P,C,O),(Q,D,H)): G takes the one placement to the other.
cell_image(G,Offset,C,D) :- pose_image(G,_,_,_,_,Offset), step(Offset,C,E), carries(G,E,D).
placement_image(G,(P,C,O),(Q,D,H)) :-
    placement(P,C,O), pose_image(G,P,O,Q,H,Offset), cell_image(G,Offset,C,D), not juts(Q,H,D).

image(G,P,N,Q,M) :- placement_image(G,(P,C,O),(Q,D,H)), number(P,C,O,N), number(Q,D,H,M).
image(G,(P,C,O),V,Image,V) :- placement_image(G,(P,C,O),Image), not single(P), V = 1..2.

#show unchanged/1.
