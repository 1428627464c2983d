# Quasigroups with holes of order 30, from CSPLib.
instances: ["csplib/*.dzn"]
contenders:
  ours: {}
  textbook: {encoding: [textbook.lp]}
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
time_limit: 5
memory_limit: 2000
