kind: killer
source: Made for this project from a random square
cages: |
  a b c d d d
  a b c e f f
  a g h e i f
  g g h i i j
  k k l l m j
  n n n m m j
sums: {
  a: 8, b: 5, c: 11, d: 11, e: 10, f: 6, g: 15, h: 3, i: 10, j: 12, k: 11, l: 7,
  m: 11, n: 6
}
expect: {count: 1}
