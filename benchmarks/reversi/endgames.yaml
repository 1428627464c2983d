instances: [{file: ffo.yaml, only: 1-20}]  # problems 1 to 19, and 40
contenders:
  ours: {}
  rhino: {command: "{python} -m benchmarks.reversi.rhino {instance}"}
directory: ../..
time_limit: 120
