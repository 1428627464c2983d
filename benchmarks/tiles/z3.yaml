# The first two boards of each family against the natural SMT model, which needs far longer.
instances:
  - {generate: tiles, size: 5, count: 2, seed: 2}
  - {generate: tiles, size: 6, count: 2, seed: 2}
  - {generate: tiles, size: 6, frame: 3, count: 2, seed: 2}
verb: count
contenders:
  ours: {}
  z3:
    command: "{python} -m benchmarks.tiles.smt {instance}"
    files: benchmarks/tiles/problem.py
directory: ../..
time_limit: 40
