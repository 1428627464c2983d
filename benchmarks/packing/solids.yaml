{kind: packing, name: 2x3x10, board: 2x3x10, pieces: pentominoes, expect: {count: 96, up_to_symmetry: 12}}
---
{kind: packing, name: 2x5x6, board: 2x5x6, pieces: pentominoes, expect: {count: 2112, up_to_symmetry: 264}}
---
{kind: packing, name: 3x4x5, board: 3x4x5, pieces: pentominoes, expect: {count: 31520, up_to_symmetry: 3940}}
