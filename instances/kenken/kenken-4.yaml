kind: kenken
source: Made for this project from a random square
cages: |
  a b b c
  a d c c
  a d e f
  g g e f
targets: {
  a: 24x, b: 1-, c: 6x, d: 1-, e: 3+, f: 12x, g: 3-
}
expect: {count: 1}
