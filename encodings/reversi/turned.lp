% The search's position, as the other side would see it if it were to move.

position(turned).
own(turned,C) :- foe(now,C).
foe(turned,C) :- own(now,C).

viewed(now;turned).
facing(now,turned; turned,now).
