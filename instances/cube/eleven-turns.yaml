kind: cube
source: the speedcubers' Y permutation, which swaps two diagonal corners
scramble: F R U' R' U' R U R' F' R U R' U' R' F R F'
expect: {length: 11, count: 24}
