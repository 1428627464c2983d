# David W. Skinner's Microban III, on which nothing was tuned.
instances: [microban-3.slc]
contenders:
  ours: {}
time_limit: 20
memory_limit: 2000
