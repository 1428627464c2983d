kind: reversi
source: the 4x4 game, which White wins by 11 discs to 3
size: 4
expect: {score: -10}
