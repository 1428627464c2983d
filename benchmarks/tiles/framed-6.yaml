# All solutions of framed 6x6 boards in 3 + 6 colours.
instances: [{generate: tiles, size: 6, frame: 3, count: 10, seed: 2027}]
verb: count
contenders:
  ours: {}
  cadical:
    command: "{python} -m benchmarks.tiles.sat cadical195 centre {instance}"
    files: benchmarks/tiles/problem.py
  cadical-3:
    command: "{python} -m benchmarks.tiles.sat cadical300 centre {instance}"
    files: benchmarks/tiles/problem.py
  cadical-corner:
    command: "{python} -m benchmarks.tiles.sat cadical195 corner {instance}"
    files: benchmarks/tiles/problem.py
  cp-sat:
    command: "{python} -m benchmarks.tiles.cpsat centre {instance}"
    files: benchmarks/tiles/problem.py
  cp-sat-corner:
    command: "{python} -m benchmarks.tiles.cpsat corner {instance}"
    files: benchmarks/tiles/problem.py
  backtracker:
    command: "{python} -m benchmarks.tiles.backtrack {instance}"
    files: benchmarks/tiles/problem.py
directory: ../..
time_limit: 60
