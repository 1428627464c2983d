instances: [{example: microban}]
contenders:
  planner: {with: {method: planner}}
time_limit: 10
memory_limit: 2000
