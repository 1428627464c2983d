kind: kenken
source: Made for this project from a random square
cages: |
  a a b b c c
  d e e f c g
  d e h f i g
  j k h l i i
  j k h l m m
  n n n l o o
targets: {
  a: 12x, b: 10x, c: 9+, d: 2x, e: 15x, f: 2/, g: 20x, h: 120x, i: 48x, j: 15x,
  k: 12x, l: 7+, m: 4+, n: 24x, o: 15x
}
expect: {count: 1}
