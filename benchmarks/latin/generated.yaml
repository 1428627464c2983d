# Fresh quasigroups with balanced holes, of the generator's default density.
instances:
  - {generate: latin, size: 30, count: 4, seed: 2027}
  - {generate: latin, size: 32, count: 4, seed: 2027}
  - {generate: latin, size: 34, count: 4, seed: 2027}
  - {generate: latin, size: 36, count: 4, seed: 2027}
contenders:
  ours: {}
  kissat:
    command: "{python} -m benchmarks.latin.sat kissat404 {instance}"
    files: benchmarks/latin/exact_cover.py
  cadical:
    command: "{python} -m benchmarks.latin.sat cadical300 {instance}"
    files: benchmarks/latin/exact_cover.py
  cp-sat:
    command: "{python} -m benchmarks.latin.cp_sat {instance}"
    files: benchmarks/latin/exact_cover.py
directory: ../..
time_limit: 10
memory_limit: 2000
