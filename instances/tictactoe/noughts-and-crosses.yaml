kind: tictactoe
source: the empty board
expect: {score: 0, count: 255168}
