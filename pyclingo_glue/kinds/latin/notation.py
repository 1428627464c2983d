"""Squares of symbols, as they are typed and as they are kept."""

from collections.abc import Iterator, Sequence

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.grids import HOLE, Rows, read_grid, write_grid

MAX_ORDER = 256

Grid = tuple[tuple[str, ...], ...]
Entry = tuple[int, int, int, str]
"""Square, row, column and symbol. The grid is square 1, and its mates follow."""


def read_square(typed: object, order: int = 0) -> Rows:
    """An `order` tells headings from clues, where both fit."""
    if isinstance(typed, str | list | tuple) and not typed:
        raise InputError("the grid has no rows; a puzzle without clues needs only `order: 5`")
    rows = read_grid(typed, square=True, width=order)
    if len(rows) > MAX_ORDER:
        raise InputError(f"the grid has {len(rows):,} rows; the largest order is {MAX_ORDER}")
    return rows


def as_yaml(grid: Grid) -> str | list[list[str]]:
    """A block of text, unless a symbol would not survive it."""
    if len(grid) > 1 and all(cell.isalnum() or cell == HOLE for row in grid for cell in row):
        return write_grid(grid) + "\n"
    return [list(row) for row in grid]


def blank(order: int) -> Grid:
    return ((HOLE,) * order,) * order


def entries(*grids: Sequence[Sequence[str]]) -> Iterator[Entry]:
    for square, grid in enumerate(grids, 1):
        for row, cells in enumerate(grid, 1):
            for column, symbol in enumerate(cells, 1):
                if symbol != HOLE:
                    yield square, row, column, symbol
