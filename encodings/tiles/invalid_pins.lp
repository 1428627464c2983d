% The part of invalid.lp about pins.

#defined listed/3.  % listed(I,T,C): that is the I-th pin of the instance file

% Plain facts have no order, so there every pin counts as number 0.
nth_pin(I,T,C) :- listed(I,T,C).
nth_pin(0,T,C) :- pin(T,C), not listed(_,T,C).

invalid(pin_tile(I,T)) :- nth_pin(I,T,_), not tile(T).
message(pin_tile,"there is no tile {1}").

invalid(pin_cell(I,C,N)) :- nth_pin(I,_,C), not cell(C), cells(N).
message(pin_cell,"there is no cell {1}; write 1 to {2}").

invalid(two_pins(J,cell,C)) :- nth_pin(I,T,C), nth_pin(J,U,C), (I,T) < (J,U).
invalid(two_pins(J,tile,T)) :- nth_pin(I,T,C), nth_pin(J,T,D), (I,C) < (J,D).
invalid(two_pins(0,tile,T)) :- nth_pin(0,T,C), 2 { pin(T,C,Turns,F) }.
message(two_pins,"{1} {2} has two pins").

invalid(pin_turns(I,0))   :- nth_pin(I,T,C), pin(T,C,Turns,_), Turns != 0, turn(none).
invalid(pin_turns(I,N-1)) :-
    nth_pin(I,T,C), pin(T,C,Turns,_), sides(N), not 0 <= Turns < N, not turn(none).
message(pin_turns,"these tiles allow turns from 0 to {1}").

invalid(pin_flipped(I)) :- nth_pin(I,T,C), pin(T,C,_,F), F != 0, not turn(flip).
invalid(pin_flipped(I)) :- nth_pin(I,T,C), pin(T,C,_,F), F != 0, F != 1.
message(pin_flipped,"a flipped tile needs turn: flip, and flipped is 0 or 1").

concerns((pin_cell;two_pins;pin_turns;pin_flipped),pins,0).
