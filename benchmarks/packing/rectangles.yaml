# The classic pentomino boards, against the same exact cover in dancing links and in CP-SAT.
instances: [boards.yaml]
verb: count
directory: ../..
contenders:
  ours: {}
  exact-cover: {command: "{python} -m benchmarks.packing.peers exact-cover {instance}"}
  miniexact: {command: "{python} -m benchmarks.packing.peers miniexact {instance}"}
  pyxcc: {command: "{python} -m benchmarks.packing.peers pyxcc {instance}"}
  cp-sat: {command: "{python} -m benchmarks.packing.peers cp-sat {instance}"}
time_limit: 120
