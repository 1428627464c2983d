% The picture: the squares side by side, with a colour for each symbol and the clues in bold.
% Give it an instance, and the cell/3 and mate/4 atoms of a solution if there is one.

#defined order/1.  #defined symbol/2.  #defined given/3.  #defined mate_given/4.
#defined boxes/2.  #defined cell/3.    #defined mate/4.   #defined squares/1.
#defined in_region/3.
#defined rival/4.    % rival(K,R,C,S): a second solution, to draw beside the first
#defined suspect/3.  % suspect(K,R,C): a cell to frame
#defined possible/1. % possible(Atom): some solutions have that cell/3 or mate/4, and some do not

square(1).
square(2..M) :- squares(M).

clue(1,R,C,S) :- given(R,C,S).
clue(K,R,C,S) :- mate_given(K,R,C,S).

holds(first,K,R,C,S)  :- clue(K,R,C,S), not cell(_,_,_).
holds(first,1,R,C,S)  :- cell(R,C,S).
holds(first,K,R,C,S)  :- mate(K,R,C,S).
holds(second,K,R,C,S) :- rival(K,R,C,S).

% panel(Solution,K,Left): square K is drawn after that many columns, of which one is a gap.
panel(first,K,(K-1)*(N+1))    :- square(K), order(N).
panel(second,K,(M+K-1)*(N+1)) :- square(K), order(N), rival(_,_,_,_), M = #max { L : square(L) }.

spot(Left,R,C)    :- panel(_,_,Left), order(N), R = 1..N, C = 1..N.
drawn(R,Left+C,S) :- panel(Which,K,Left), holds(Which,K,R,C,S).

% Counting only the symbols in sight keeps the colours of a few letters out of 26 far apart.
in_sight(S) :- drawn(_,_,S).
colour(S,I) :- in_sight(S), I = #count { T : in_sight(T), T < S }.

pencilled(R,C,S)      :- possible(cell(R,C,S)).
pencilled(R,Left+C,S) :- possible(mate(K,R,C,S)), panel(first,K,Left).

#show.
#show candidate(R,C,Text)  : pencilled(R,C,S), symbol(S,Text).
#show candidate(R,C,S)     : pencilled(R,C,S), not symbol(S,_).
#show fill(R,C,I)          : drawn(R,C,S), colour(S,I).
#show fill(R,Left+C,white) : spot(Left,R,C), not drawn(R,Left+C,_).
#show label(R,C,Text)      : drawn(R,C,S), symbol(S,Text).
#show label(R,C,S)         : drawn(R,C,S), not symbol(S,_).
#show bold(R,Left+C)       : panel(_,K,Left), clue(K,R,C,_).
#show mark(R,Left+C)       : panel(_,K,Left), suspect(K,R,C).

% Heavy lines part the boxes, or else the regions. Beside boxes, regions get dashed ones.
#show region(R,Left+C,((R-1)/H,(C-1)/W)) : spot(Left,R,C), boxes(H,W).
#show region(R,Left+C,part(X))           : spot(Left,R,C), not boxes(_,_), in_region(R,C,X).
#show region(R,Left+C,whole)             : spot(Left,R,C), not boxes(_,_), not in_region(R,C,_).
#show cage(R,Left+C,X)                   : spot(Left,R,C), boxes(_,_), in_region(R,C,X).
