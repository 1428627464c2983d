instances: [microban-fewest.yaml]
contenders:
  ours: {with: {optimal: true}}
time_limit: 20
memory_limit: 2000
