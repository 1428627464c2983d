# The grounder's tables against plain planning with a growing horizon.
instances: [{generate: cube, count: 20, seed: 2}]
contenders:
  ours: {}
  planner: {with: {method: planner}}
time_limit: 60
