% The orthogonal mates of a full square, by the method of Euler and Parker. The cells of one symbol
% of a mate are a transversal of the square, so a mate is an exact cover of the cells by
% transversals, with a symbol for each. See common/exact_cover.lp and transversals.lp.

#const listing = 1.

#defined order/1.  #defined given/3.  #defined mate_given/4.
#defined through/3.  % through(T,R,C): transversal T has this cell

% A transversal that meets a clue of the mate must meet all the clues with that symbol.
named(T,S) :- mate_given(2,R,C,S), through(T,R,C).
misfit(T)  :- named(T,S), mate_given(2,R,C,S), not through(T,R,C).

exactly((R,C),1) :- given(R,C,_).
covers(T,(R,C))  :- through(T,R,C), not misfit(T).

gives(T,transversal(T)) :- through(T,1,_).

% The symbols that no clue shows go to the other transversals, in any order.
factor(symbol(I),I) :- listing = 0, order(N), X = #count { S : mate_given(2,_,_,S) }, I = 1..N-X.

order(rows,(R,C),R*N+C) :- given(R,C,_), order(N).
