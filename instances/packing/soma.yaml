kind: packing
source: Piet Hein's Soma cube; the counts are the published ones
board: 3x3x3
pieces: soma
expect: {count: 11520, up_to_symmetry: 240}
