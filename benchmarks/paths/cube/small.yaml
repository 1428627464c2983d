kind: cube
name: cube-seed11-1
scramble: R F2 D' D D U2 U F2 R F2 L2 F U' R' R2 F2 D' R2 U D' R' D2 R U2 B F R' R' B' R2 D R2 R' U' B' B2 R B' R2 L
