# Sixty quasigroups with balanced holes that nothing was tuned on, for the best two SAT solvers.
instances:
  - {generate: latin, size: 30, count: 15, seed: 6060}
  - {generate: latin, size: 32, count: 15, seed: 6060}
  - {generate: latin, size: 34, count: 15, seed: 6060}
  - {generate: latin, size: 36, count: 15, seed: 6060}
contenders:
  ours: {}
  kissat:
    command: "{python} -m benchmarks.latin.sat kissat404 {instance}"
    files: benchmarks/latin/exact_cover.py
  cadical:
    command: "{python} -m benchmarks.latin.sat cadical300 {instance}"
    files: benchmarks/latin/exact_cover.py
directory: ../..
time_limit: 20
memory_limit: 2000
