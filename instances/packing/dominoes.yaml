kind: packing
source: the 36 domino tilings of a 4x4 board
board: 4x4
pieces: {D: "##"}
copies: 8
expect: {count: 36, up_to_symmetry: 9}
