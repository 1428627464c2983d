# Ten pentomino boards with at least 1,000 packings each, against three dancing-links libraries.
instances: [roomy-boards.yaml]
verb: count
directory: ../..
contenders:
  ours: {}
  exact-cover: {command: "{python} -m benchmarks.packing.peers exact-cover {instance}"}
  miniexact: {command: "{python} -m benchmarks.packing.peers miniexact {instance}"}
  pyxcc: {command: "{python} -m benchmarks.packing.peers pyxcc {instance}"}
time_limit: 60
