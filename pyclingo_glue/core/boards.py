"""Boards as people write them, and as `encodings/common/board.lp` takes them."""

import re
from itertools import pairwise, product
from typing import Annotated, Any, Literal

from clorm import ConstantStr, Predicate

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.schema import ROWS_BY_COLUMNS, AnyCase

Spot = tuple[int, int]
"""A row and a column, from 1."""

TurnName = Annotated[Literal["none", "rotate", "flip"], AnyCase]


class Board(Predicate):
    rows: int
    columns: int


class Drawn(Predicate):
    row: int
    column: int


class Turn(Predicate):
    how: ConstantStr


def board_text(written: Any) -> Any:
    """A list is the two sides of a rectangle, or else the rows of a drawing."""
    if not isinstance(written, list | tuple):
        return written
    parts = [*map(str, written)]
    return "x".join(parts) if "".join(parts).isdecimal() else "\n".join(parts) + "\n"


def read_board(text: str, most: int, marks: str = "#", gaps: str = ". ") -> dict[Spot, str]:
    """The mark on each cell of `3x20`, or of a drawing whose rows a line end or a `/` parts."""
    too_large = InputError(f"more than {most:,} cells, rows or columns")
    cells: dict[Spot, str] = {}
    rows = re.split("[\n/]", text.lower())
    if size := ROWS_BY_COLUMNS.fullmatch(text):
        height, width = map(int, size.groups())
        if max(height, width, height * width) > most:
            raise too_large
        cells, rows = dict.fromkeys(product(range(1, height + 1), range(1, width + 1)), "#"), []
    drawn = [index for index, row in enumerate(rows) if row.strip()]
    for above, below in pairwise(drawn):
        if below > above + 1:
            raise InputError("delete this blank line, or write . for a row of gaps", above + 1)
    if re.search("[,\t]", text):
        fields = [[cell.strip() or "." for cell in re.split("[,\t]", row.rstrip())] for row in rows]
        if all(len(cell) == 1 for row in fields for cell in row):
            rows = ["".join(row) for row in fields]
    if any(" " in row.strip() for row in rows) and not any(row[1::2].strip() for row in rows):
        rows = [row[::2] for row in rows]  # a blank between each two cells
    for index, row in enumerate(rows):
        for mark in re.finditer(f"[^{gaps}]", row.rstrip()):
            if mark[0] not in marks:
                hint = f"draw with {' '.join(marks)} and ., or write a size such as 3x4"
                raise InputError(f"{mark[0]!r} is not a cell; {hint}", index)
            cells[index + 1, mark.end()] = mark[0]
            if max(len(cells), index + 1, mark.end()) > most:
                raise too_large
    if not cells:
        raise InputError("there is no cell in it")
    return cells
