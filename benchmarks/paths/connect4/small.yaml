kind: connect4
rows: 4
columns: 5
moves: 23
