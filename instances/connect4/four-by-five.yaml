kind: connect4
source: written for this project; a small board, solved in a moment
rows: 4
columns: 5
expect: {score: 0}
