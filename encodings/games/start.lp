% An instance's position, as the root of a sequence or a tree.

#defined piece/3.    % piece(Side,Row,Col): a piece on the board; rows and columns count from 1
#defined to_move/1.  % to_move(Side)

position(P) :- root(P).
own(P,C)    :- root(P), piece(Side,Row,Col), at(Row,Col,C), to_move(Side).
foe(P,C)    :- root(P), piece(Side,Row,Col), at(Row,Col,C), not to_move(Side).
