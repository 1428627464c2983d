"""Latin squares by brute force, sharing nothing with the encodings. Symbols are 0 … n-1."""

from functools import cache
from itertools import permutations, product


@cache
def all_squares(order):
    squares = [()]
    for _ in range(order):
        squares = [
            (*rows, new)
            for rows in squares
            for new in permutations(range(order))
            if all(a != b for row in rows for a, b in zip(row, new, strict=True))
        ]
    return squares


def is_latin(grid):
    symbols = set(grid[0])
    lines = [*grid, *zip(*grid, strict=True)]
    return len(symbols) == len(grid) and all(sorted(line) == sorted(symbols) for line in lines)


def are_orthogonal(one, other):
    cells = product(range(len(one)), repeat=2)
    return len({(one[r][c], other[r][c]) for r, c in cells}) == len(one) ** 2


def obeys(square, rule):
    n = len(square)
    if rule == "diagonal":
        return all(len({square[i][side(i)] for i in range(n)}) == n for side in (int, lambda i: ~i))
    if rule == "boxes":
        cells = product(range(n), repeat=2)
        return len({(r // 2, c // 2, square[r][c]) for r, c in cells}) == n * n
    holds = {
        "reduced": lambda m, a, b: m(0, a) == m(a, 0) == a,
        "symmetric": lambda m, a, b: m(a, b) == m(b, a),
        "idempotent": lambda m, a, b: m(a, a) == a,
        "qg3": lambda m, a, b: m(m(a, b), m(b, a)) == a,
        "qg4": lambda m, a, b: m(m(b, a), m(a, b)) == a,
        "qg5": lambda m, a, b: m(m(m(b, a), b), b) == a,
        "qg6": lambda m, a, b: m(m(a, b), b) == m(a, m(a, b)),
        "qg7": lambda m, a, b: m(m(b, a), b) == m(a, m(b, a)),
    }[rule]
    return all(holds(lambda x, y: square[x][y], a, b) for a, b in product(range(n), repeat=2))


def completions(order, clues, rules=()):
    """`clues` maps (row, column), from 0, to a symbol."""
    return [
        square
        for square in all_squares(order)
        if all(square[r][c] == symbol for (r, c), symbol in clues.items())
        and all(obeys(square, rule) for rule in rules)
    ]


def typed(order, clues):
    """The clues as a grid on the symbols 1 … n."""
    return [
        [str(clues[r, c] + 1) if (r, c) in clues else "." for c in range(order)]
        for r in range(order)
    ]


def numeric(grid):
    return tuple(tuple(int(symbol) - 1 for symbol in row) for row in grid)
