"""Squares as bytes, which is how a long list of them leaves the exact-cover search."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass

import clingo

from pyclingo_glue.core.results import Bundle
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import grid_format
from pyclingo_glue.engines.exact_cover import listing
from pyclingo_glue.engines.exact_cover.race import Prepared
from pyclingo_glue.engines.exact_cover.tables import Tables
from pyclingo_glue.kinds.latin.keys import Keys, LatinSolution
from pyclingo_glue.kinds.latin.symbols import Pool

LARGEST_ORDER = 255  # a symbol's number must fit a byte


@dataclass(frozen=True)
class Squares(Bundle):
    pool: Pool
    boxes: tuple[int, int] | None
    numbers: bytes
    """The number of each cell's symbol, row by row and square after square."""

    def __len__(self) -> int:
        return len(self.numbers) // len(self.pool) ** 2

    def __iter__(self) -> Iterator[LatinSolution]:
        order, cells = len(self.pool), self._cells()
        rows = [cells[start : start + order] for start in range(0, len(cells), order)]
        for start in range(0, len(rows), order):
            yield LatinSolution.of_squares(rows[start : start + order])

    def __str__(self) -> str:
        order = len(self.pool)
        square = grid_format((order,) * order, max(map(len, self.pool)), self.boxes)
        return "\n\n".join([square] * len(self)) % tuple(self._cells())

    def _cells(self) -> list[str]:
        symbols = ["", *self.pool]  # they are numbered from 1
        return [symbols[number] for number in self.numbers]


def entries_of(tables: Tables, order: int) -> list[tuple[int, int]]:
    """For each option of `cover.lp`, its cell from 0 and the number of its symbol."""
    atoms = [[term.number for term in clingo.parse_term(atom).arguments] for [atom] in tables.atoms]
    return [((row - 1) * order + column - 1, symbol) for row, column, symbol in atoms]


def listed(puzzle: Keys, search: Prepared, run: Run) -> Iterator[Squares]:
    """No more than are wanted."""
    entries = entries_of(search.cover.tables, puzzle.order)
    # Such codes sort by the cell, and their low byte is the symbol.
    code_of = [cell << 8 | symbol for cell, symbol in entries].__getitem__
    left = run.options.models or None
    for covers in listing.batches(search.cover, search.plan, run):
        codes = array("I")
        for options in covers[:left]:
            codes.fromlist(sorted(map(code_of, options)))
        if codes:
            low_bytes = codes.tobytes()[:: codes.itemsize]
            yield Squares(puzzle.pool, puzzle.boxes, low_bytes)
        if left:
            left -= len(covers[:left])
