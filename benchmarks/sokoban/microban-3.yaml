# David W. Skinner's Microban III.
instances: [microban-3.slc]
contenders:
  ours: {}
time_limit: 20
memory_limit: 2000
