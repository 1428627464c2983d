# Counting pentomino packings, against the same exact-cover model in CP-SAT and in dancing links.
instances: [boards.yaml]
verb: count
directory: ../..
contenders:
  ours: {}
  cp-sat: {command: "{python} -m benchmarks.packing.peers cp-sat {instance}"}
  dancing links: {command: "{python} -m benchmarks.packing.peers dlx {instance}"}
time_limit: 45
