"""Packings by brute force, sharing nothing with the encodings."""


def squares(drawing):
    rows = enumerate(drawing.split("/"))
    return frozenset((r, c) for r, row in rows for c, mark in enumerate(row) if mark == "#")


def motions(turn):
    turns = [lambda r, c: (r, c), lambda r, c: (c, -r), lambda r, c: (-r, -c), lambda r, c: (-c, r)]
    flips = [lambda r, c, then=then: then(r, -c) for then in turns]
    return {"none": turns[:1], "rotate": turns, "flip": turns + flips}[turn]


def shifted(cells, old, new):
    return frozenset((r - old[0] + new[0], c - old[1] + new[1]) for r, c in cells)


def partitions(free, pieces, turn):
    """Every way to cut the free cells into these pieces, by brute force."""
    if not free or not pieces:
        return set() if free or pieces else {frozenset()}
    found = set()
    for piece in set(pieces):
        rest = list(pieces)
        rest.remove(piece)
        for pose in ({move(*square) for square in piece} for move in motions(turn)):
            if (laid := shifted(pose, min(pose), min(free))) <= free:
                found |= {others | {laid} for others in partitions(free - laid, rest, turn)}
    return found


def classes(board, solutions, turn):
    def image(move, solution):
        corner = min(move(*cell) for cell in board)
        parts = ({move(*cell) for cell in part} for part in solution)
        return frozenset(shifted(part, corner, min(board)) for part in parts)

    kept = [move for move in motions(turn) if image(move, [board]) == {board}]
    return {frozenset(image(move, solution) for move in kept) for solution in solutions}
