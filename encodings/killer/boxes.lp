% The boxes of the sudoku: as stated, or else as nearly square as can be, and no taller than wide.

#defined box_size/2.  % box_size(H,W): a box has H rows and W columns

boxes(H,W)   :- box_size(H,W).
boxes(H,N/H) :- order(N), N >= 1, not box_size(_,_), H = #max { X : X = 1..N, N\X = 0, X*X <= N }.
