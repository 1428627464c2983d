% Where the cells of a board touch.
%
% A slot (C,S) is side S of cell C, or its corner S if corners meet. A joint is the point of the
% plane at which slots come together.

% arm(Way,S,X,Y): twice the step from the centre of a cell to its slot S.
arm(Way,S,2*X,2*Y) :- polygon(Way,S,X,Y), meet(corners).
arm(Way,S,X+U,Y+V) :- polygon(Way,S,X,Y), polygon(Way,S\N+1,U,V), sides(N), not meet(corners).

point(C,S,2*X+U,2*Y+V) :- centre(C,X,Y), pointing(C,Way), arm(Way,S,U,V).
joint(C,S,(X,Y)) :- point(C,S,X,Y), not wrap.
joint(C,S,(X\(2*W),Y\(2*H))) :- point(C,S,X,Y), wrap, period(W,H).
meets(C,S,D,T) :- joint(C,S,J), joint(D,T,J), (C,S) != (D,T).

% Two cells surround an edge, and 2N / (N-2) regular N-gons a corner. Fewer leave it outside.
surround(2) :- not meet(corners).
surround(2*N/(N-2)) :- meet(corners), sides(N).
outside(C,S) :- joint(C,S,J), surround(N), #count { D,T : joint(D,T,J) } < N.
