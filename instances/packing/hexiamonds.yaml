kind: packing
source: the twelve hexiamonds on a rhombus, which they fill in 156 ways up to symmetry
board: rhombus 6
pieces: hexiamonds
expect: {count: 624, up_to_symmetry: 156}
