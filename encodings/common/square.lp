% Square cells, two units wide. See board.lp for the predicates that a shape defines.
%
%     1 --1-- 2
%     4       2      corners and sides
%     4 --3-- 3

middle(F,R,K,2*K,2*R,0) :- shape(square), figure(F,R,K).
period(2*Columns,2*Rows) :- shape(square), board(Rows,Columns).
rotation(4,0,-2,2,0) :- shape(square).

pointing(C,up) :- shape(square), cell(C).
polygon(up,1,-1,-1; up,2,1,-1; up,3,1,1; up,4,-1,1) :- shape(square).
