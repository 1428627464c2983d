# The pentomino boxes, against the same exact cover in three dancing-links libraries.
instances: [solids.yaml]
verb: count
directory: ../..
contenders:
  ours: {}
  exact-cover: {command: "{python} -m benchmarks.packing.peers exact-cover {instance}"}
  miniexact: {command: "{python} -m benchmarks.packing.peers miniexact {instance}"}
  pyxcc: {command: "{python} -m benchmarks.packing.peers pyxcc {instance}"}
time_limit: 300
