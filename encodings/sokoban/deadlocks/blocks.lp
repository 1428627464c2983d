% Blocks: a 2x2 square filled with boxes and walls.
%
%   $$    $$    $#    $#
%   $$    ##    $$    ##
%
% Each box has a neighbour in its row and in its column, so none can be the first to move.
% The block is a deadlock unless all its boxes are on goals. Keeps every solution.

% quarter(K,S): S is one of the four squares whose top left one is K.
top_left(S-V)  :- holds(S), width(W), V = (0; 1; W; W+1).
quarter(K,K+V) :- top_left(K), width(W), V = (0; 1; W; W+1).

gap(P,K)            :- quarter(K,S), vacant(P,S).
deadlock(P,block,B) :- quarter(K,B), box_on(P,B), not target(B), not gap(P,K).
message(block,"a 2x2 block of boxes and walls holds {0} off goal").
