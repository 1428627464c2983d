"""Sudokus and mates by backtracking, sharing nothing with the encodings."""

from itertools import permutations, product

SOLVED = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"


def completions(line, part, most=None):
    """Of a line with dots for holes. `part` names the box or region of a row and a column."""
    side = round(len(line) ** 0.5)
    cells = list(product(range(side), repeat=2))
    units = [{("row", r), ("column", c), ("part", part(r, c))} for r, c in cells]
    peers = [
        [j for j in range(len(line)) if i != j and units[i] & units[j]] for i in range(len(line))
    ]
    grid, found = list(line), []

    def choices(at):
        return sorted(set("123456789"[:side]) - {grid[peer] for peer in peers[at]})

    def fill():
        holes = [at for at, cell in enumerate(grid) if cell == "."]
        if not holes:
            found.append("".join(grid))
            return
        at = min(holes, key=lambda hole: len(choices(hole)))
        for symbol in choices(at):
            grid[at] = symbol
            if len(found) != most:
                fill()
        grid[at] = "."

    if all(cell == "." or cell in choices(at) for at, cell in enumerate(grid)):
        fill()
    return found


def boxes(height, width):
    return lambda row, column: (row // height, column // width)


def transversals(square):
    rows = range(len(square))
    return [
        each for each in permutations(rows) if len({square[r][each[r]] for r in rows}) == len(rows)
    ]
