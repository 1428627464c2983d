- verbs: [solve, count, check, explain, consequences, facts]
  about: order 6
  recipe: {size: 6, unique: true, seed: 7}
- verbs: [solve, count, check, explain, consequences, facts]
  about: order 9
  recipe: {size: 9, unique: true, seed: 7}
- {verbs: [generate], about: order 6, options: {size: 6, unique: true, seed: 1}}
