% The ways in which the tiles can lie.
%
% A pose (Face,Turns) is a way to lay one tile. Tiles that can show the same labels in the same ways
% form a class of equal tiles, named after the first of them. An orientation is a number for all the
% poses in which the tiles of one class look the same.

#defined apart/1.  % apart(T): tile T is in a class of its own, whatever it shows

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

% laid(T,Pose,S,L): in that pose, tile T shows label L at slot S.
turns(0).
turns(S-1) :- side(S), not turn(none).
laid(T,(F,Turns),(S+Turns-1)\N+1,L) :- face(T,F,S,L), side(S), turns(Turns), sides(N).

% labels(T,Pose,Labels): all of them as one term, so that poses can be compared at once.
prefix(T,Pose,1,L) :- laid(T,Pose,1,L).
prefix(T,Pose,S+1,(Labels,L)) :- prefix(T,Pose,S,Labels), laid(T,Pose,S+1,L).
labels(T,Pose,Labels) :- prefix(T,Pose,N,Labels), sides(N).

% Tiles are equal if their faces are, each turned so that its labels are least.
least(T,Least) :- labels(T,(F,0),_), F <= 1, Least = #min { X : labels(T,(F,_),X) }.
canonical(T,(A,B)) :-
    tile(T), not apart(T), A = #min { X : least(T,X) }, B = #max { X : least(T,X) }.
class(T,Class) :- canonical(T,Form), Class = #min { U : canonical(U,Form) }.
class(T,T) :- apart(T).
copies(Class,N) :- class(Class,Class), N = #count { T : class(T,Class) }.

% orientation(O,Class,Pose): Pose is the first that gives O. The numbers run through the classes,
% within a class through its faces, and within a face through its turns.
repeated(T,Pose) :- labels(T,Pose,Labels), labels(T,Earlier,Labels), Earlier < Pose.
poses(F+1,Turns+1) :- (F,Turns) = #max { Pose : labels(_,Pose,_) }.
orientation((Class*Faces+F)*N+Turns,Class,(F,Turns)) :-
    class(Class,Class), labels(Class,(F,Turns),_), not repeated(Class,(F,Turns)), poses(Faces,N).
has(O,S,L) :- orientation(O,Class,Pose), laid(Class,Pose,S,L).

% gives(T,Pose,O): tile T in that pose has orientation O.
pattern(O,Class,Labels) :- orientation(O,Class,Pose), labels(Class,Pose,Labels).
gives(T,Pose,O) :- class(T,Class), labels(T,Pose,Labels), pattern(O,Class,Labels).

% alike(O,P): they look the same, since different tiles share a face.
alike(O,P) :- pattern(O,_,Labels), pattern(P,_,Labels), O < P.
