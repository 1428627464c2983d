kind: packing
board: 5x8
pieces: tetrominoes
copies: 2
