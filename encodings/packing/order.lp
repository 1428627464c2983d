% For speed: the order of the search. It needs --heuristic=Domain.

% A single piece has no equal. If one of them has no symmetry of its own, the single piece with the
% fewest placements leads: it is laid first, so that symmetric branches end at once.
single(P)       :- stock(P,1).
asymmetric(P)   :- single(P), not repeats(P,O) : orientation(P,O).
placements(P,N) :- single(P), N = #count { O,R,K : fits(P,O,R,K) }.
lead(P)         :- asymmetric(_), (_,P) = #min { (N,Q) : placements(Q,N) }.

#heuristic put(P,O,R,K) : fits(P,O,R,K), lead(P), extent(H,W). [H*W+1@1,true]

% Then always fill the first open cell, sweeping along the board's length: a narrow front shows dead
% ends soonest. stride(A,B): the sweep moves on by A with each row, and by B with each column.
extent(H,W) :- H = #max { R : spot(R,_) }, W = #max { K : spot(_,K) }, spot(_,_).
stride(1,H) :- extent(H,W), W > H.
stride(W,1) :- extent(H,W), W <= H.

% front(P,O,D): the sweep meets that orientation D cells after its anchor.
front(P,O,D) :- orientation(P,O), stride(A,B), D = #min { E : square(P,O,Y,X), E = A*Y+B*X }.

#heuristic put(P,O,R,K) : fits(P,O,R,K), front(P,O,D), stride(A,B), extent(H,W).
           [A*(H-R)+B*(W-K)-D+1,true]
