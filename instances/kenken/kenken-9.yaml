kind: kenken
source: Made for this project from a random square
cages: |
  a b b b b c d d e
  a f f g c c c d e
  h h h g g i i j j
  k l l m n o o j j
  k p l m n q q r r
  s p t t u q v r w
  s x y y u q v w w
  z x x A u B B C C
  z z z A D B E C C
targets: {
  a: 14+, b: 21+, c: 600x, d: 48x, e: 7x, f: 5-, g: 21x, h: 8+, i: 10+, j: 31+,
  k: 20x, l: 14+, m: 1-, n: 3-, o: 2-, p: 10x, q: 31+, r: 7+, s: 6-, t: 2-,
  u: 16+, v: 14+, w: 14+, x: 448x, y: 3-, z: 81x, A: 9+, B: 12x, C: 840x, D: 8,
  E: 2
}
expect: {count: 1}
