% Proved shapes, written by
% pyclingo-glue sokoban shapes 4x4 --floor 6 --only alcove --facts F.lp

% ??#?/#?x#/#?x#/??#?
sort(alcove1,alcove). shape(alcove1,wall,-1,0). shape(alcove1,wall,0,-2). shape(alcove1,floor,0,0). shape(alcove1,wall,0,1). shape(alcove1,wall,1,-2). shape(alcove1,floor,1,0). shape(alcove1,wall,1,1). shape(alcove1,wall,2,0).
