# Every square with sides in three colours, once.
kind: tiles
name: macmahon-squares
source: a puzzle by P. A. MacMahon
expect: {status: solved}
board: 4x6
match: equal
rim: blue
tiles:
- [blue, blue, blue, blue]
- [blue, blue, blue, red]
- [blue, blue, blue, yellow]
- [blue, blue, red, red]
- [blue, blue, red, yellow]
- [blue, blue, yellow, red]
- [blue, blue, yellow, yellow]
- [blue, red, blue, red]
- [blue, red, blue, yellow]
- [blue, red, red, red]
- [blue, red, red, yellow]
- [blue, red, yellow, red]
- [blue, red, yellow, yellow]
- [blue, yellow, blue, yellow]
- [blue, yellow, red, red]
- [blue, yellow, red, yellow]
- [blue, yellow, yellow, red]
- [blue, yellow, yellow, yellow]
- [red, red, red, red]
- [red, red, red, yellow]
- [red, red, yellow, yellow]
- [red, yellow, red, yellow]
- [red, yellow, yellow, yellow]
- [yellow, yellow, yellow, yellow]
