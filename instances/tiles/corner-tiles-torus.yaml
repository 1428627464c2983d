# Every square with corners in two colours, once.
kind: tiles
name: corner-tiles-torus
source: a complete set, by definition
expect: {count: 32, up_to_symmetry: 32}
board: 4x4
wrap: true
match: equal
meet: corners
turn: none
tiles:
- [blue, blue, blue, blue]
- [blue, blue, blue, yellow]
- [blue, blue, yellow, blue]
- [blue, blue, yellow, yellow]
- [blue, yellow, blue, blue]
- [blue, yellow, blue, yellow]
- [blue, yellow, yellow, blue]
- [blue, yellow, yellow, yellow]
- [yellow, blue, blue, blue]
- [yellow, blue, blue, yellow]
- [yellow, blue, yellow, blue]
- [yellow, blue, yellow, yellow]
- [yellow, yellow, blue, blue]
- [yellow, yellow, blue, yellow]
- [yellow, yellow, yellow, blue]
- [yellow, yellow, yellow, yellow]
