% For speed: the order of the search, chosen from the instance. It needs --heuristic=Domain.
%
% A tight puzzle has few solutions, and is filled in a spiral from its middle: a compact patch has
% the fewest ways to be laid, and in the middle every side of it must find a neighbour.

#include "../tiles/spiral.lp".

% Branch on the labels of the joints as the spiral closes them, not on tiles: one failure then
% rules out every tile that has those labels.
between(C,S,I,J) :- meets(C,S,D,T), (C,S) < (D,T), not follows(C,S), step(I,C), step(J,D).
closing(C,S,(I,J)) :- between(C,S,I,J), J <= I.
closing(C,S,(J,I)) :- between(C,S,I,J), J > I.
urgency(C,S,N) :- closing(C,S,When), N = #count { Later : closing(_,_,Later), Later >= When }.

#heuristic shows(C,S,L) : urgency(C,S,N), not slack. [N,true]

% In a slack puzzle, more than four orientations fit a cell on average once the cells before it are
% laid. It has many solutions, but a fixed order can use up tiles that are needed later, so the
% solver keeps its own. Each cell closes N/K joints; the labels are capped to stay within 32 bits.
variety(Ways,Labels) :-
    middle(C), Ways = #count { O : fits(C,O) }, Labels = #count { L : fits(C,O), has(O,1,L) }.
slack :- variety(Ways,Labels), Labels <= 30, sides(N), surround(K), (Ways/4)**2 > Labels**(2*N/K).

#heuristic put(C,O) : slack. [1,true]
