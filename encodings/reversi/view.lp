% The picture of reversi: black and white discs on green.

#include "../games/view.lp".
#include "../reversi/defaults.lp".

ground("#2e8b57").
colour(black,black; white,white).
