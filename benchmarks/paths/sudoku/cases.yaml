- verbs: [solve, count, check, explain, consequences, facts]
  about: order 9
  recipe: {size: 9, seed: 7}
- verbs: [solve, count, check, explain, consequences, facts]
  about: order 16
  recipe: {size: 16, seed: 7}
- {verbs: [generate], about: order 9, options: {size: 9, seed: 1}}
