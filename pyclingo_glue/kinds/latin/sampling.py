"""Random Latin squares, and where to cut holes in them."""

import heapq
from itertools import product
from random import Random

Square = list[list[int]]


def random_square(order: int, random: Random) -> Square:
    """A near-uniform square on 0 … order-1, by the Markov chain of Jacobson and Matthews.

    A solver's random models would be far from uniform, and much easier to complete again.
    """
    cube = _Cube(order, random)
    # Counting proper squares, and not steps, keeps the sample unbiased. A visit takes about `order`
    # steps of four cells each, so every cell changes some forty times.
    for _ in range(10 * order + 20 if order > 1 else 0):
        row, column = random.randrange(order), random.randrange(order)
        symbol = (cube.symbols[row][column][0] + random.randrange(1, order)) % order
        cube.add(row, column, symbol)
        negative = cube.step(row, column, symbol, fresh=True)
        while negative:
            negative = cube.step(*negative, fresh=False)
    return [[symbols[0] for symbols in row] for row in cube.symbols]


class _Cube:
    """The ones of the incidence cube, listed along each of its three axes."""

    def __init__(self, order: int, random: Random) -> None:
        self.random = random
        self.symbols, self.columns, self.rows = (
            [[list[int]() for _ in range(order)] for _ in range(order)] for _ in range(3)
        )
        rows, columns, symbols = (random.sample(range(order), order) for _ in range(3))
        for r, c in product(range(order), repeat=2):
            self.add(rows[r], columns[c], symbols[(r + c) % order])

    def add(self, row: int, column: int, symbol: int) -> None:
        self.symbols[row][column].append(symbol)
        self.columns[row][symbol].append(column)
        self.rows[column][symbol].append(row)

    def remove(self, row: int, column: int, symbol: int) -> None:
        self.symbols[row][column].remove(symbol)
        self.columns[row][symbol].remove(column)
        self.rows[column][symbol].remove(row)

    def step(self, row: int, column: int, symbol: int, fresh: bool) -> tuple[int, int, int] | None:
        """Balance a point that was just raised, in a 2x2x2 subcube. Gives the -1 that it leaves."""
        lines = self.rows[column][symbol], self.columns[row][symbol], self.symbols[row][column]
        r, c, s = (line[0] if fresh else self.random.choice(line) for line in lines)
        for point in (row, c, s), (r, column, s), (r, c, symbol):
            self.add(*point)
        for point in (row, column, s), (row, c, symbol), (r, column, symbol):
            self.remove(*point)
        if s not in self.symbols[r][c]:
            return r, c, s
        self.remove(r, c, s)
        return None


def balanced_holes(square: Square, holes: int, random: Random) -> set[tuple[int, int]]:
    """Cells spread evenly over rows, columns and symbols, which leaves no easy place to start."""
    order = len(square)
    in_row, in_column, of_symbol = ([0] * order for _ in range(3))
    waiting = sorted((0, random.random(), r, c) for r, c in product(range(order), repeat=2))
    chosen: set[tuple[int, int]] = set()
    while len(chosen) < holes:
        known_load, luck, r, c = heapq.heappop(waiting)
        load = in_row[r] + in_column[c] + of_symbol[square[r][c]]
        if load > known_load:
            heapq.heappush(waiting, (load, luck, r, c))
            continue
        chosen.add((r, c))
        in_row[r] += 1
        in_column[c] += 1
        of_symbol[square[r][c]] += 1
    return chosen
