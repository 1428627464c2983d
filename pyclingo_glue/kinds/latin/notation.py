"""Squares of symbols, as they are typed and as they are kept."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.grids import HOLE, Rows, read_grid
from pyclingo_glue.core.text import write_grid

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


def with_sudoku_holes(typed: Any, marks: str) -> Any:
    """The same grid, with a dot for each of these marks."""
    if isinstance(typed, list | tuple):
        return [with_sudoku_holes(part, marks) for part in typed]
    if not isinstance(typed, str):
        return typed
    lines, dots = typed.split("\n"), str.maketrans(dict.fromkeys(marks, HOLE))
    # A line of dashes is a ruling, unless it is just like the rows that have dashes for holes.
    widths = {_width(line) for line in lines if "-" in line and any(map(str.isalnum, line))}

    def is_ruling(line: str) -> bool:
        if len(lines) == 1 or "--" not in line or any(map(str.isalnum, line)):
            return False
        return "+" in line or _width(line) not in widths

    return "\n".join(line if is_ruling(line) else line.translate(dots) for line in lines)


def text_of(typed: object) -> str:
    if isinstance(typed, list | tuple):
        return " ".join(map(text_of, typed))
    return typed if isinstance(typed, str) else ""


def _width(line: str) -> int:
    return len(line.replace("|", "").replace(" ", ""))


def usual_boxes(order: int) -> tuple[int, int] | None:
    """As nearly square as can be, and no taller than wide. A prime order has none."""
    heights = [height for height in range(2, math.isqrt(order) + 1) if order % height == 0]
    return (heights[-1], order // heights[-1]) if heights else None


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
