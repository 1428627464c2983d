% What guides the game search through a game that has no engine.lp of its own: it tries first a
% move that wins, and then those nearest to the centre.

off_centre(C,|2*Row-Rows-1| + |2*Col-Columns-1|) :- at(Row,Col,C), board(Rows,Columns).

counted(next,winning_move,0)    :- lost(next).
counted(next,off_centre(N),C)   :- move(next,C), off_centre(C,N).
weight(order,winning_move,1000).
weight(order,off_centre(N),-N)  :- off_centre(_,N).
