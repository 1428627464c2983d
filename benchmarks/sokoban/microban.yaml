instances: [{example: microban}]
contenders:
  ours: {}
  lama-first: {command: "{python} -m benchmarks.sokoban.downward {instance}"}
directory: ../..
time_limit: 10
memory_limit: 2000
