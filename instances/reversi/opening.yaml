kind: reversi
source: the starting position; the count is from Aart Bik's perft table
depth: 6
expect: {count: 8200}
