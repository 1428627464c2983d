# Orthogonal pairs: there is one of order 10, and none of order 6.
instances: [{example: orthogonal-10}, {example: euler-officers}]
contenders:
  ours: {}
  cp-sat:
    command: "{python} -m benchmarks.latin.cp_sat {instance}"
    files: benchmarks/latin/exact_cover.py
directory: ../..
time_limit: 30
memory_limit: 2000
