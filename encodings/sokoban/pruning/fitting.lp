% Lays the proved shapes on the level, turned and mirrored.

#defined shape/4.   % shape(Name,Piece,R,C): wall or floor, R rows below and C right of its centre
#defined sort/2.    % sort(Name,Sort): it is a nook or an alcove
#defined try_at/4.  % try_at(Sort,D,E,S): try those with the centre on S, right being D and down E

turned(Name,Piece,D,E,R*A+C*V,R*B+C*H) :- try_at(Sort,D,E,_), direction(D,V,H), direction(E,A,B),
                                          sort(Name,Sort), shape(Name,Piece,R,C).
laid(Name,Piece,D,E,R*W+C) :- turned(Name,Piece,D,E,R,C), width(W).

walls_fit(Sort,Name,D,E,S) :- try_at(Sort,D,E,S), sort(Name,Sort),
                              not square(S+V) : laid(Name,wall,D,E,V).
