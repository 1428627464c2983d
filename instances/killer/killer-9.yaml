kind: killer
source: Made for this project from a random square
cages: |
  a a a b b b c d d
  a e e e f b c g h
  i i j f f k l g h
  i m j f n k l l o
  p m j q n n l r o
  p m s q t t u r r
  p v s w w x u r y
  z v s A B x u C y
  z v D A A E C C y
sums: {
  a: 25, b: 21, c: 12, d: 11, e: 13, f: 15, g: 7, h: 7, i: 15, j: 18, k: 10,
  l: 24, m: 13, n: 17, o: 9, p: 11, q: 14, r: 20, s: 12, t: 7, u: 13, v: 22,
  w: 10, x: 9, y: 24, z: 10, A: 12, B: 5, C: 8, D: 2, E: 9
}
expect: {count: 1}
