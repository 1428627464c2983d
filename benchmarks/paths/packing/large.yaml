kind: packing
board: 16x25
pieces: tetrominoes
copies: 20
