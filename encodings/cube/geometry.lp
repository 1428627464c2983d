% The 2x2x2 cube: its stickers, and where a turn takes them.
%
%         u             1 2
%       l f r b         3 4     The net, and the stickers of each face in it.
%         d

% sides(F,Top,Right,Bottom,Left): the neighbours of face F, as the net shows it.
sides(u,b,r,f,l).  sides(l,u,f,d,b).  sides(f,u,r,d,l).
sides(r,u,b,d,f).  sides(b,u,l,d,r).  sides(d,f,r,b,l).

face(F) :- sides(F,_,_,_,_).

% corner(F,G,H): these faces meet, in clockwise order. Each corner has three such names.
corner(F,T,R; F,R,B; F,B,L; F,L,T) :- sides(F,T,R,B,L).

% The spot (F,G) is where corner(F,G,_) has its sticker on F. spot(F,I,S): S is number I of F.
spot(F,1,(F,L); F,2,(F,T); F,3,(F,B); F,4,(F,R)) :- sides(F,T,R,B,L).

% Turning face X clockwise rolls its neighbours onto each other, and moves the spots of its layer.
rolls(X,X,X) :- face(X).
rolls(X,G,H) :- corner(X,G,H).
layer((F;G;H),(F,G)) :- corner(F,G,H).

% moves(X,Q,S,S2): Q clockwise quarter turns of face X take the sticker on S to S2.
moves(X,1,(F,G),(F2,G2)) :- layer(X,(F,G)), rolls(X,F,F2), rolls(X,G,G2).
moves(X,1,S,S)           :- face(X), spot(_,_,S), not layer(X,S).
moves(X,Q+1,S,S3)        :- moves(X,Q,S,S2), moves(X,1,S2,S3), Q < 3.

% The rotations x, y and z of the whole cube turn one face, and the opposite one along with it.
rotation(x,r,l; y,u,d; z,f,b).
moves(A,1,S,S3) :- rotation(A,X,Y), moves(X,1,S,S2), moves(Y,3,S2,S3).
