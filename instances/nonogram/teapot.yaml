kind: nonogram
source: drawn for this project
expect: {count: 1}
rows: [2, 6, 2 8 2, 2 10 1, 11 1, 4 4 1, 4 4 2, 11, 8, 12]
columns: [1, 3, 4 1, 4 1, 8, 9, 4 3, 5 3, 10, 9, 9, 8, 1 1 1, 2 1 1, 1 1, 4]
