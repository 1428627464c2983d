kind: queens
source: Franz Nauck's completion problem of 1850, with queens on b4 and d5
expect: {count: 2}
size: 8
placed: [[5, 2], [4, 4]]
