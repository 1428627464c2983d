- verbs: [solve, count, check, explain, consequences, facts]
  about: order 5
  recipe: {size: 5, unique: true, seed: 7}
- verbs: [solve, count, check, explain, consequences, facts]
  about: order 9
  recipe: {size: 9, unique: true, seed: 7}
- {verbs: [generate], about: order 5, options: {size: 5, unique: true, seed: 1}}
