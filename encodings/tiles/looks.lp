% The ways in which the tiles can lie, with look-alikes merged.
%
% Tiles that can show the same labels in the same ways form a pile, named after its first tile.
% A look is a number for one thing that a pile can show.

#defined tile/3.    % tile(T,S,L): tile T has label L at side or corner S, clockwise from 1
#defined back/3.    % back(T,S,L): likewise for the other face, if it has one of its own
#defined mirror/2.  % mirror(L,M): turning a tile over exchanges these labels
#defined match/1.   % match(equal): equal labels match
#defined match/2.   % match(L,M): these labels match, either way round
#defined half/3.    % half(L,Picture,H): label L is half H, 1 or 2, of the picture

tile(T) :- tile(T,1,_).

% Turning a tile over, left to right, takes slot S to slot T, and label L to label M.
across(S,T) :- arm(up,S,X,Y), arm(up,T,-X,Y).
mirrors(L,M; M,L) :- mirror(L,M).
mirrors(L,L) :- turn(flip), typed(L), not mirror(L,_), not mirror(_,L).
typed(L) :- tile(_,_,L).
typed(L) :- back(_,_,L).
reversed(T,Across,M) :- turn(flip), tile(T,S,L), across(S,Across), mirrors(L,M).

% face(T,F,S,L): F is 0 for the front, and 1 for the tile turned over.
face(T,0,S,L) :- tile(T,S,L).
face(T,1,S,L) :- turn(flip), back(T,S,L).
face(T,1,S,L) :- reversed(T,S,L), not back(T,1,_).

% mates(L,M): the labels may meet. Corners match by equality.
label(L) :- face(_,_,_,L).
mates(L,L) :- label(L), meet(corners).
mates(L,L) :- label(L), match(equal).
mates(L,M; M,L) :- match(L,M), label(L), label(M), not meet(corners).
mates(L,M) :- half(L,P,H), half(M,P,3-H), label(L), label(M), not meet(corners).

turns(0).
turns(S-1) :- side(S), not turn(none).
laid(T,(F,Turns),(S+Turns-1)\N+1,L) :- face(T,F,S,L), turns(Turns), sides(N).

% word(T,Pose,W): the labels of that pose as one term, so that poses can be compared at once.
prefix(T,Pose,1,L) :- laid(T,Pose,1,L).
prefix(T,Pose,S+1,(W,L)) :- prefix(T,Pose,S,W), laid(T,Pose,S+1,L).
word(T,Pose,W) :- prefix(T,Pose,N,W), sides(N).

% The least word of each face identifies a tile.
least(T,W) :- word(T,(F,0),_), F <= 1, W = #min { X : word(T,(F,_),X) }.
identity(T,(V,W)) :- tile(T), V = #min { X : least(T,X) }, W = #max { X : least(T,X) }.
pile(T,P) :- identity(T,I), P = #min { U : identity(U,I) }.
copies(P,N) :- pile(P,P), N = #count { T : pile(T,P) }.

% A pose that repeats an earlier one of the same tile adds nothing.
repeated(T,Pose) :- word(T,Pose,W), word(T,Earlier,W), Earlier < Pose.
poses(F+1,Turns+1) :- (F,Turns) = #max { Pose : word(_,Pose,_) }.
look((P*Faces+F)*N+Turns,P,(F,Turns)) :-
    pile(P,P), word(P,(F,Turns),_), not repeated(P,(F,Turns)), poses(Faces,N).
has(V,S,L) :- look(V,P,Pose), laid(P,Pose,S,L).

% gives(T,Pose,V): tile T in that pose has look V.
gives(T,Pose,V) :- look(V,P,First), word(P,First,W), pile(T,P), word(T,Pose,W).
