kind: latin
source: Donald E. Knuth, "Quadrata Obscura", in Selected Papers on Fun and Games
grid: |
  p . . . .
  . . . x .
  . . i . .
  . m . p .
  m . . . p
words: [{row: 5, from: [mixup, jumps]}]
expect: {count: 1}
