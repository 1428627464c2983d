kind: tiles
name: tiles-3-4-halves-seed11-1
board: 3x3
match:
  halves: [head, tail]
tiles:
- [4 tail, 4 head, 4 tail, 4 head]
- [4 head, 1 head, 4 tail, 4 head]
- [4 head, 3 head, 2 tail, 1 tail]
- [4 tail, 4 head, 4 tail, 2 tail]
- [2 head, 2 head, 1 tail, 2 tail]
- [1 tail, 3 tail, 3 tail, 4 tail]
- [1 tail, 4 head, 3 head, 3 tail]
- [3 tail, 3 head, 3 head, 2 tail]
- [3 tail, 2 head, 2 head, 4 tail]
