kind: packing
board: 5x12
pieces: pentominoes
