kind: packing
source: Solomon Golomb's pentominoes; the counts are the published ones
board: 3x20
pieces: pentominoes
expect: {count: 8, up_to_symmetry: 2}
