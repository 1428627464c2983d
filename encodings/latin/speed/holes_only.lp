% In place of shown.lp, for a caller that knows the clues: reading them back from a large answer
% can take longer than finding it.

#show.
#show cell(R,C,S)   : candidate(1,R,C,S), entry(1,R,C,S).
#show mate(K,R,C,S) : candidate(K,R,C,S), entry(K,R,C,S), K > 1.
