# All solutions of Tetravex 6x6 in 6 colours.
instances: [{generate: tiles, size: 6, count: 10, seed: 2027}]
verb: count
contenders:
  ours: {}
  cadical:
    command: "{python} -m benchmarks.tiles.sat cadical195 corner {instance}"
    files: benchmarks/tiles/problem.py
  cadical-3:
    command: "{python} -m benchmarks.tiles.sat cadical300 corner {instance}"
    files: benchmarks/tiles/problem.py
  cp-sat:
    command: "{python} -m benchmarks.tiles.cpsat corner {instance}"
    files: benchmarks/tiles/problem.py
  backtracker:
    command: "{python} -m benchmarks.tiles.backtrack {instance}"
    files: benchmarks/tiles/problem.py
directory: ../..
time_limit: 60
