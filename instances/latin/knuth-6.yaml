kind: latin
source: Donald E. Knuth, "Quadrata Obscura", in Selected Papers on Fun and Games
grid: |
  . . . x . .
  . . i p x .
  . m p i . .
  m i x . . .
  . x . . . i
  . . . . . .
words: [{row: 6, from: [premix]}]
expect: {count: 1}
