kind: connect4
moves: 3526
