% Proved shapes, written by
% pyclingo-glue sokoban shapes 4x4 --floor 6 --only nook --facts F.lp

% ?#/$-/##
sort(nook1,nook). shape(nook1,wall,-1,1). shape(nook1,floor,0,0). shape(nook1,floor,0,1). shape(nook1,wall,1,0). shape(nook1,wall,1,1).
% ?#??/#-$-/?#??
sort(nook2,nook). shape(nook2,wall,-1,-1). shape(nook2,wall,0,-2). shape(nook2,floor,0,-1). shape(nook2,floor,0,0). shape(nook2,floor,0,1). shape(nook2,wall,1,-1).
% ?##?/#--#/#-$-/?##?
sort(nook3,nook). shape(nook3,wall,-2,-1). shape(nook3,wall,-2,0). shape(nook3,wall,-1,-2). shape(nook3,floor,-1,-1). shape(nook3,floor,-1,0). shape(nook3,wall,-1,1). shape(nook3,wall,0,-2). shape(nook3,floor,0,-1). shape(nook3,floor,0,0). shape(nook3,floor,0,1). shape(nook3,wall,1,-1). shape(nook3,wall,1,0).
% ?##?/#-?#/$---/?###
sort(nook4,nook). shape(nook4,wall,-2,1). shape(nook4,wall,-2,2). shape(nook4,wall,-1,0). shape(nook4,floor,-1,1). shape(nook4,wall,-1,3). shape(nook4,floor,0,0). shape(nook4,floor,0,1). shape(nook4,floor,0,2). shape(nook4,floor,0,3). shape(nook4,wall,1,1). shape(nook4,wall,1,2). shape(nook4,wall,1,3).
% ?#-#/#?-#/$--#/?##?
sort(nook5,nook). shape(nook5,wall,-2,1). shape(nook5,floor,-2,2). shape(nook5,wall,-2,3). shape(nook5,wall,-1,0). shape(nook5,floor,-1,2). shape(nook5,wall,-1,3). shape(nook5,floor,0,0). shape(nook5,floor,0,1). shape(nook5,floor,0,2). shape(nook5,wall,0,3). shape(nook5,wall,1,1). shape(nook5,wall,1,2).
% ?#-#/$--#/#?-#/?#-#
sort(nook6,nook). shape(nook6,wall,-1,1). shape(nook6,floor,-1,2). shape(nook6,wall,-1,3). shape(nook6,floor,0,0). shape(nook6,floor,0,1). shape(nook6,floor,0,2). shape(nook6,wall,0,3). shape(nook6,wall,1,0). shape(nook6,floor,1,2). shape(nook6,wall,1,3). shape(nook6,wall,2,1). shape(nook6,floor,2,2). shape(nook6,wall,2,3).
% ?#?/$-?/#-#/?#?
sort(nook7,nook). shape(nook7,wall,-1,1). shape(nook7,floor,0,0). shape(nook7,floor,0,1). shape(nook7,wall,1,0). shape(nook7,floor,1,1). shape(nook7,wall,1,2). shape(nook7,wall,2,1).
% ?#??/#-$-/#-#?/?#??
sort(nook8,nook). shape(nook8,wall,-1,-1). shape(nook8,wall,0,-2). shape(nook8,floor,0,-1). shape(nook8,floor,0,0). shape(nook8,floor,0,1). shape(nook8,wall,1,-2). shape(nook8,floor,1,-1). shape(nook8,wall,1,0). shape(nook8,wall,2,-1).
% ?#??/#-??/$--#/?##?
sort(nook9,nook). shape(nook9,wall,-2,1). shape(nook9,wall,-1,0). shape(nook9,floor,-1,1). shape(nook9,floor,0,0). shape(nook9,floor,0,1). shape(nook9,floor,0,2). shape(nook9,wall,0,3). shape(nook9,wall,1,1). shape(nook9,wall,1,2).
% ?#??/#-??/$--#/?#-#
sort(nook10,nook). shape(nook10,wall,-2,1). shape(nook10,wall,-1,0). shape(nook10,floor,-1,1). shape(nook10,floor,0,0). shape(nook10,floor,0,1). shape(nook10,floor,0,2). shape(nook10,wall,0,3). shape(nook10,wall,1,1). shape(nook10,floor,1,2). shape(nook10,wall,1,3).
% ?#??/$-??/#--#/?##?
sort(nook11,nook). shape(nook11,wall,-1,1). shape(nook11,floor,0,0). shape(nook11,floor,0,1). shape(nook11,wall,1,0). shape(nook11,floor,1,1). shape(nook11,floor,1,2). shape(nook11,wall,1,3). shape(nook11,wall,2,1). shape(nook11,wall,2,2).
% ??#/?$-/#-#/?#?
sort(nook12,nook). shape(nook12,wall,-1,1). shape(nook12,floor,0,0). shape(nook12,floor,0,1). shape(nook12,wall,1,-1). shape(nook12,floor,1,0). shape(nook12,wall,1,1). shape(nook12,wall,2,0).
% ??##/#?--/$--#/?##?
sort(nook13,nook). shape(nook13,wall,-2,2). shape(nook13,wall,-2,3). shape(nook13,wall,-1,0). shape(nook13,floor,-1,2). shape(nook13,floor,-1,3). shape(nook13,floor,0,0). shape(nook13,floor,0,1). shape(nook13,floor,0,2). shape(nook13,wall,0,3). shape(nook13,wall,1,1). shape(nook13,wall,1,2).
% ??##/#?--/$--#/?#-#
sort(nook14,nook). shape(nook14,wall,-2,2). shape(nook14,wall,-2,3). shape(nook14,wall,-1,0). shape(nook14,floor,-1,2). shape(nook14,floor,-1,3). shape(nook14,floor,0,0). shape(nook14,floor,0,1). shape(nook14,floor,0,2). shape(nook14,wall,0,3). shape(nook14,wall,1,1). shape(nook14,floor,1,2). shape(nook14,wall,1,3).
% ??##/??--/$--#/###?
sort(nook15,nook). shape(nook15,wall,-2,2). shape(nook15,wall,-2,3). shape(nook15,floor,-1,2). shape(nook15,floor,-1,3). shape(nook15,floor,0,0). shape(nook15,floor,0,1). shape(nook15,floor,0,2). shape(nook15,wall,0,3). shape(nook15,wall,1,0). shape(nook15,wall,1,1). shape(nook15,wall,1,2).
% ??##/??--/$--#/##-#
sort(nook16,nook). shape(nook16,wall,-2,2). shape(nook16,wall,-2,3). shape(nook16,floor,-1,2). shape(nook16,floor,-1,3). shape(nook16,floor,0,0). shape(nook16,floor,0,1). shape(nook16,floor,0,2). shape(nook16,wall,0,3). shape(nook16,wall,1,0). shape(nook16,wall,1,1). shape(nook16,floor,1,2). shape(nook16,wall,1,3).
% ??#?/#?-#/$--#/?##?
sort(nook17,nook). shape(nook17,wall,-2,2). shape(nook17,wall,-1,0). shape(nook17,floor,-1,2). shape(nook17,wall,-1,3). shape(nook17,floor,0,0). shape(nook17,floor,0,1). shape(nook17,floor,0,2). shape(nook17,wall,0,3). shape(nook17,wall,1,1). shape(nook17,wall,1,2).
% ??#?/#?-#/$--#/?#-#
sort(nook18,nook). shape(nook18,wall,-2,2). shape(nook18,wall,-1,0). shape(nook18,floor,-1,2). shape(nook18,wall,-1,3). shape(nook18,floor,0,0). shape(nook18,floor,0,1). shape(nook18,floor,0,2). shape(nook18,wall,0,3). shape(nook18,wall,1,1). shape(nook18,floor,1,2). shape(nook18,wall,1,3).
% ??#?/#?-#/$---/?###
sort(nook19,nook). shape(nook19,wall,-2,2). shape(nook19,wall,-1,0). shape(nook19,floor,-1,2). shape(nook19,wall,-1,3). shape(nook19,floor,0,0). shape(nook19,floor,0,1). shape(nook19,floor,0,2). shape(nook19,floor,0,3). shape(nook19,wall,1,1). shape(nook19,wall,1,2). shape(nook19,wall,1,3).
% ??#?/?$-?/#--#/?##?
sort(nook20,nook). shape(nook20,wall,-1,1). shape(nook20,floor,0,0). shape(nook20,floor,0,1). shape(nook20,wall,1,-1). shape(nook20,floor,1,0). shape(nook20,floor,1,1). shape(nook20,wall,1,2). shape(nook20,wall,2,0). shape(nook20,wall,2,1).
% ??#?/??-#/$--#/###?
sort(nook21,nook). shape(nook21,wall,-2,2). shape(nook21,floor,-1,2). shape(nook21,wall,-1,3). shape(nook21,floor,0,0). shape(nook21,floor,0,1). shape(nook21,floor,0,2). shape(nook21,wall,0,3). shape(nook21,wall,1,0). shape(nook21,wall,1,1). shape(nook21,wall,1,2).
% ??#?/??-#/$--#/##-#
sort(nook22,nook). shape(nook22,wall,-2,2). shape(nook22,floor,-1,2). shape(nook22,wall,-1,3). shape(nook22,floor,0,0). shape(nook22,floor,0,1). shape(nook22,floor,0,2). shape(nook22,wall,0,3). shape(nook22,wall,1,0). shape(nook22,wall,1,1). shape(nook22,floor,1,2). shape(nook22,wall,1,3).
% ??#?/??-#/$---/####
sort(nook23,nook). shape(nook23,wall,-2,2). shape(nook23,floor,-1,2). shape(nook23,wall,-1,3). shape(nook23,floor,0,0). shape(nook23,floor,0,1). shape(nook23,floor,0,2). shape(nook23,floor,0,3). shape(nook23,wall,1,0). shape(nook23,wall,1,1). shape(nook23,wall,1,2). shape(nook23,wall,1,3).
