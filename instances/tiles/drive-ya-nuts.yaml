kind: tiles
name: drive-ya-nuts
source: github.com/andyjrosenbaum/DriveYaNuts (MIT)
expect: {count: 6, up_to_symmetry: 1}
shape: hexagon
board: hexagon 2
match: equal
direction: anticlockwise
tiles:
- [1, 2, 3, 4, 5, 6]
- [1, 2, 5, 6, 3, 4]
- [1, 3, 5, 2, 4, 6]
- [1, 3, 5, 4, 2, 6]
- [1, 4, 2, 3, 5, 6]
- [1, 5, 3, 2, 6, 4]
- [1, 6, 5, 4, 3, 2]
