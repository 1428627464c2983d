kind: queens
source: Max Bezzel, 1848; Franz Nauck published the 92 solutions in 1850
expect: {count: 92}
size: 8
