kind: reversi
source: the shortest game, which ends when one side has no disc left
goal: wipeout
depth: 9
expect: {length: 9}
