% luck(R,C,X): a number from 0 to 99 for each cell of a solution, which looks random.

#defined cell/3.
#defined seed/1.  % seed(N): from 0 to 32767

% Squaring modulo a prime, within 32 bits.
stirred(R,C,0,(N + 7919*R + 5737*C)\46337) :- seed(N), cell(R,C,_).
stirred(R,C,I+1,(X*X + R + 3*C)\46337)     :- stirred(R,C,I,X), I < 3.

luck(R,C,X\100) :- stirred(R,C,3,X).
