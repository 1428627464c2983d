% What a sequence of reversi moves may be asked to arrive at.

#defined goal/1.    % goal(wipeout): a side has no discs; goal(pass): a side passes; goal(target)
#defined target/3.  % target(Side,Row,Col): the board for goal(target)

% The rules know only own and foe. Goals speak of colours.
disc(T,Side,C)  :- own(T,C), mover(T,Side).
disc(T,Other,C) :- foe(T,C), mover(T,Side), other(Side,Other).

wanted(Side,C) :- target(Side,Row,Col), at(Row,Col,C).
astray(T)      :- goal(target), disc(T,Side,C), not wanted(Side,C).
astray(T)      :- position(T), wanted(Side,C), not disc(T,Side,C).

arrived(T) :- goal(wipeout), position(T), other(Side,_), not disc(T,Side,_).
arrived(T) :- goal(pass), pass(T).
arrived(T) :- goal(target), position(T), not astray(T).
