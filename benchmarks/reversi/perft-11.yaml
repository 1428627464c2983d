kind: reversi
source: the starting position; the count is from Aart Bik's perft table
depth: 11
expect: {count: 212258800}
