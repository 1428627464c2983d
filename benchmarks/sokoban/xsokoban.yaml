# The 90 levels of XSokoban may not be shipped: XSOKOBAN names your copy, as one .xsb file.
instances: [$XSOKOBAN]
contenders:
  ours: {}
time_limit: 20
memory_limit: 2000
