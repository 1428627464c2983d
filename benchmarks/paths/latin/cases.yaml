- {verbs: [solve, count, check, explain, consequences, facts], about: order 9, file: small.yaml}
- verbs: [solve, check, explain, facts]
  about: order 256, 6,000 holes
  recipe: {size: 256, holes: 6000, seed: 7}
- {verbs: [count], about: all squares of order 5, file: empty.yaml}
- {verbs: [generate], about: "order 9, unique", options: {size: 9, unique: true, seed: 1}}
- {verbs: [generate], about: order 150, options: {size: 150, seed: 1}}
