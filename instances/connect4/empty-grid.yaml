kind: connect4
source: the empty grid; in seven moves, only the seven ways to overfill one column are lost
depth: 7
expect: {count: 823536}
