kind: connect4
source: written for this project; red makes a three that is open at both ends
moves: 4455
expect: {score: 1}
