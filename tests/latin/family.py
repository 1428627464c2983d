"""Random futoshiki, KenKen and killer puzzles, with their rules in plain Python.

A square's numbers count from 1 here, and its cells from 0. A clue is a test of a square.
"""

from itertools import product
from math import prod

import pyclingo_glue as glue


def neighbours(cell, size):
    r, c = cell
    around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(y, x) for y, x in around if 0 <= y < size and 0 <= x < size]


def random_cages(size, random, sizes):
    free, cages = set(product(range(size), repeat=2)), []
    while free:
        cage = [min(free)]
        free -= set(cage)
        for _ in range(random.choice(sizes) - 1):
            if beside := sorted(free & {n for cell in cage for n in neighbours(cell, size)}):
                cage.append(random.choice(beside))
                free -= set(cage)
        cages.append(cage)
    return dict(zip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", cages, strict=False))


def cage_grid(size, cages):
    names = {cell: name for name, cells in cages.items() for cell in cells}
    return [[names[r, c] for c in range(size)] for r in range(size)]


def results(numbers):
    """What each operation makes of a cage's numbers."""
    *others, largest = sorted(numbers)
    made = {"+": sum(numbers), "x": prod(numbers), "-": largest - sum(others)}
    if largest % prod(others) == 0:
        made["/"] = largest // prod(others)
    return {sign: result for sign, result in made.items() if result >= 0}


def givens(square, random, clues):
    size = len(square)
    grid = [["."] * size for _ in range(size)]
    for r, c in random.sample(list(product(range(size), repeat=2)), random.randrange(3)):
        value = grid[r][c] = square[r][c]
        clues[f"given({r + 1},{c + 1},{value})"] = lambda s, r=r, c=c, v=value: s[r][c] == v
    return grid


def futoshiki(square, random, slips):
    size, signs, clues = len(square), [], {}
    pairs = [(a, b) for a in product(range(size), repeat=2) for b in neighbours(a, size)]
    for (r, c), (q, d) in random.sample(pairs, 6):
        is_less = (square[r][c] < square[q][d]) != (random.random() < slips)
        sign = "<" if is_less else ">"
        signs.append(f"{r + 1},{c + 1} {sign} {q + 1},{d + 1}")
        clues[f'sign({r + 1},{c + 1},"{sign}",{q + 1},{d + 1})'] = (
            lambda s, r=r, c=c, q=q, d=d, is_less=is_less: (s[r][c] < s[q][d]) == is_less
        )
    grid = givens(square, random, clues)
    return glue.kind("futoshiki")(grid=grid, signs=signs), clues, lambda _: True


def kenken(square, random, slips):
    cages, targets, clues = random_cages(len(square), random, [1, 2, 2, 3, 4]), {}, {}
    for name, cells in cages.items():
        sign, target = random.choice(sorted(results([square[r][c] for r, c in cells]).items()))
        target += random.random() < slips
        sign = "" if random.random() < 0.2 else sign
        targets[name] = f"{target}{sign}"

        def holds(s, cells=cells, sign=sign, target=target):
            made = results([s[r][c] for r, c in cells])
            return made.get(sign) == target if sign else target in made.values()

        clues[f'target("{name}",{target},"{sign}")'.replace(',""', "")] = holds
    keys = {"cages": cage_grid(len(square), cages), "grid": givens(square, random, clues)}
    return glue.kind("kenken")(targets=targets, **keys), clues, lambda _: True


def killer(square, random, slips):
    cages, sums, clues = random_cages(len(square), random, [1, 2, 2, 3]), {}, {}
    for name, cells in random.sample(sorted(cages.items()), len(cages) // 2):
        total = sums[name] = sum(square[r][c] for r, c in cells) + (random.random() < slips)
        clues[f'sum("{name}",{total})'] = lambda s, cells=cells, total=total: (
            sum(s[r][c] for r, c in cells) == total
        )
    boxes = [list(product(rows, columns)) for rows, columns in product([(0, 1), (2, 3)], repeat=2)]

    def differ(s):
        return all(
            len({s[r][c] for r, c in part}) == len(part) for part in [*boxes, *cages.values()]
        )

    keys = {"cages": cage_grid(len(square), cages), "grid": givens(square, random, clues)}
    return glue.kind("killer")(sums=sums, **keys), clues, differ
