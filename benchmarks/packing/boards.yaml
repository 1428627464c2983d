{kind: packing, name: 3x20, board: 3x20, pieces: pentominoes, expect: {count: 8, up_to_symmetry: 2}}
---
{kind: packing, name: 4x15, board: 4x15, pieces: pentominoes, expect: {count: 1472, up_to_symmetry: 368}}
---
kind: packing
name: 8x8 less its centre
board: "########/########/########/###..###/###..###/########/########/########"
pieces: pentominoes
expect: {count: 520, up_to_symmetry: 65}
---
{kind: packing, name: 5x12, board: 5x12, pieces: pentominoes, expect: {count: 4040, up_to_symmetry: 1010}}
---
{kind: packing, name: 6x10, board: 6x10, pieces: pentominoes, expect: {count: 9356, up_to_symmetry: 2339}}
