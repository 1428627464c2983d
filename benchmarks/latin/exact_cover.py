"""The model that the peers share: candidates only, as in our encoding, in exactly-one groups."""


def completion(puzzle):
    """The open (row, column, symbol) triples, and the groups of their indices."""
    if (
        puzzle.rules
        or puzzle.boxes
        or puzzle.regions
        or puzzle.words
        or len(puzzle.pool) > puzzle.order
    ):
        raise SystemExit("this peer only completes plain squares")
    pool = puzzle.pool
    row_lacks = [set(pool) - set(row) for row in puzzle.grid]
    column_lacks = [set(pool) - set(column) for column in zip(*puzzle.grid, strict=True)]
    cells = {(r, c): [] for r, row in enumerate(puzzle.grid) for c, s in enumerate(row) if s == "."}
    rows = {(r, s): [] for r, lacks in enumerate(row_lacks) for s in pool if s in lacks}
    columns = {(c, s): [] for c, lacks in enumerate(column_lacks) for s in pool if s in lacks}
    candidates = []
    for r, c in cells:
        for symbol in sorted(row_lacks[r] & column_lacks[c]):
            for group in cells[r, c], rows[r, symbol], columns[c, symbol]:
                group.append(len(candidates))
            candidates.append((r, c, symbol))
    return candidates, [*cells.values(), *rows.values(), *columns.values()]


def solved(puzzle, chosen):
    grid = [list(row) for row in puzzle.grid]
    for r, c, symbol in chosen:
        grid[r][c] = symbol
    return {"status": "solved", "solutions": [{"grid": grid}]}
