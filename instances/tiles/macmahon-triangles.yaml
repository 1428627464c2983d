# Every triangle with sides in four colours, once.
kind: tiles
name: macmahon-triangles
source: a puzzle by P. A. MacMahon
expect: {status: solved}
shape: triangle
board: hexagon 2
match: equal
rim: blue
tiles:
- [blue, blue, blue]
- [blue, blue, green]
- [blue, blue, red]
- [blue, blue, yellow]
- [blue, green, green]
- [blue, green, red]
- [blue, green, yellow]
- [blue, red, green]
- [blue, red, red]
- [blue, red, yellow]
- [blue, yellow, green]
- [blue, yellow, red]
- [blue, yellow, yellow]
- [green, green, green]
- [green, green, red]
- [green, green, yellow]
- [green, red, red]
- [green, red, yellow]
- [green, yellow, red]
- [green, yellow, yellow]
- [red, red, red]
- [red, red, yellow]
- [red, yellow, yellow]
- [yellow, yellow, yellow]
