% With spare pieces and spare cells, the best packing leaves the fewest cells open.
%
% The open cells are reckoned from the pieces, not counted: the solver then sees at once that no
% packing is fuller than the areas allow. An objective of your own, at priority 0, breaks ties.

#minimize {
    A@1,board : cells(A), spare(pieces), spare(cells);
    -S@1,P,I  : used(P,I), size(P,S), spare(cells)
}.
