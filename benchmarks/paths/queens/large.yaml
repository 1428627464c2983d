kind: queens
size: 40
placed: [[1, 7], [20, 3]]
