kind: queens
size: 7
