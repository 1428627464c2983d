% clingo encodings/cube/cube.lp two-turns.lp

scramble(1,r,1).
scramble(2,u,1).
