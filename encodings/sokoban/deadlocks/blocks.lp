% Blocks: a 2x2 square filled with boxes and walls.
%
%   $$    $$    $#    $#
%   $$    ##    $$    ##
%
% Each box has a neighbour in its row and in its column, so none can be the first to move.
% The block is a deadlock unless all its boxes are on goals. Keeps every solution.

% quarter(K,S): S is one of the four squares whose top left one is K.
inset(0; 1; W; W+1) :- width(W).
quarter(S-V,S)      :- holds(S), inset(V).

gap(P,S-V)          :- vacant(P,S), inset(V), quarter(S-V,_).
deadlock(P,block,B) :- quarter(K,B), box_on(P,B), not target(B), not gap(P,K).
