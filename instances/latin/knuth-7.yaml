kind: latin
source: Donald E. Knuth, "Quadrata Obscura", in Selected Papers on Fun and Games
grid: |
  i x . . . . m
  m p x . . . .
  . m p i . . .
  . . i . x . e
  . . . x . . .
  p . . . . . .
  . . . . . . .
words: [{row: 7, from: [simplex]}]
expect: {count: 1}
