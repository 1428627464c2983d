# All solutions of framed 7x7 boards in 3 + 7 colours.
instances: [{generate: tiles, size: 7, frame: 3, count: 3, seed: 2027}]
verb: count
contenders:
  ours: {}
  cadical:
    command: "{python} -m benchmarks.tiles.sat cadical195 centre {instance}"
    files: benchmarks/tiles/problem.py
  backtracker:
    command: "{python} -m benchmarks.tiles.backtrack {instance}"
    files: benchmarks/tiles/problem.py
directory: ../..
time_limit: 240
