instances: [perft-11.yaml]
verb: count
contenders:
  ours: {}
  rust-reversi: {command: "{python} -m benchmarks.reversi.rust 11 {instance}"}
directory: ../..
time_limit: 60
repeats: 3
