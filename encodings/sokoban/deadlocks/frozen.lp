% Frozen groups: boxes of which none can move before another of them has.
%
%   #          #$        A box can move one day if it has a lane whose two ends are vacant, or
%   $$          $$       hold boxes that can move one day. The others are frozen.
%    #           $#
%
% Sound: the first frozen box to move would need two clear squares, which would make it clear.
% Keeps every solution.

clear(P,S) :- vacant(P,S).
clear(P,B) :- lane(_,F,B,T), clear(P,F), clear(P,T).

frozen(P,B) :- box_on(P,B), not clear(P,B).
deadlock(P,frozen,B) :- frozen(P,B), not target(B).
message(frozen,"frozen off goal, or free to move only onto dead squares: {0}").
