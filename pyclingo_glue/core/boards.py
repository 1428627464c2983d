"""Boards as people write them, and as `encodings/common/board.lp` takes them."""

import re
from itertools import product
from typing import Annotated, Any, Literal

from clorm import ConstantStr, Predicate

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.grids import read_drawing, read_grid
from pyclingo_glue.core.schema import ROWS_BY_COLUMNS, AnyCase
from pyclingo_glue.core.text import write_grid

Spot = tuple[int, int]
"""A row and a column, from 1."""

TurnName = Annotated[Literal["none", "rotate", "flip"], AnyCase]


class Board(Predicate):
    rows: int
    columns: int


class Drawn(Predicate):
    row: int
    column: int


class Shape(Predicate):
    name: ConstantStr


class Outline(Predicate):
    form: ConstantStr
    side: int


class Turn(Predicate):
    how: ConstantStr


def board_text(written: Any) -> Any:
    """A list is the two sides of a rectangle, or else the rows of a drawing."""
    if not isinstance(written, list | tuple):
        return written
    if any(isinstance(row, list | tuple) for row in written):
        return write_grid([*read_grid(written, marks=True).values()]) + "\n"
    parts = [*map(str, written)]
    return "x".join(parts) if "".join(parts).isdecimal() else "\n".join(parts) + "\n"


def read_board(text: str, most: int, marks: str = "#", gaps: str = ". ") -> dict[Spot, str]:
    """The mark on each cell of `3x20`, or of a drawing whose rows a line end or a `/` parts."""
    too_large = InputError(f"more than {most:,} cells, rows or columns")
    cells: dict[Spot, str] = {}
    if size := ROWS_BY_COLUMNS.fullmatch(text):
        height, width = map(int, size.groups())
        if max(height, width, height * width) > most:
            raise too_large
        cells = dict.fromkeys(product(range(1, height + 1), range(1, width + 1)), "#")
    else:
        for place, row in read_drawing(text.lower()).items():
            for column, mark in enumerate(row, 1):
                if mark in gaps:
                    continue
                if mark not in marks:
                    hint = f"draw with {' '.join(marks)} and ., or write a size such as 3x4"
                    raise InputError(f"{mark!r} is not a cell; {hint}", place)
                cells[place + 1, column] = mark
                if max(len(cells), place + 1, column) > most:
                    raise too_large
    if not cells:
        raise InputError("there is no cell in it")
    return cells


def read_outline(text: str, shape: str, most: int) -> Outline | None:
    """A board that is named by its form and its side, such as `hexagon 2`."""
    named = re.fullmatch(r"\s*(hexagon|triangle|rhombus)\s*(\d{1,6})\s*", text.casefold())
    if not named:
        return None
    form, side = named[1], int(named[2])
    if shape not in ("triangle", "hexagon"):
        raise InputError(f"{shape}s cannot fill a {form}; add shape: hexagon or triangle")
    if not 0 < side * (side + 1) // 2 <= most:  # a triangle of hexagons has the fewest cells
        raise InputError(f"a board has from 1 to {most:,} cells")
    return Outline(form, side)  # type: ignore[no-untyped-call]


def read_cells(text: str, shape: str, most: int) -> dict[Spot, str]:
    """As `read_board`, for cells of that shape. Triangles are drawn with ^ and v."""
    gaps = "." if shape == "hexagon" else ". "  # indented rows would suggest pointed hexagons
    cells = read_board(text, most, "^v" if shape == "triangle" else "#", gaps)
    first = is_inverted(*next(iter(cells.items())))
    for (row, column), mark in cells.items():
        if is_inverted((row, column), mark) != first:
            cause = f"the {mark} in column {column} is out of step"
            raise InputError(f"{cause}: ^ and v alternate, along rows and down columns", row - 1)
    return cells


def is_inverted(spot: Spot, mark: str) -> bool:
    """Whether a triangle points the other way than in facts, where row + column is even for ^."""
    return mark == usual_triangle((spot[0], spot[1] + 1))


def usual_triangle(spot: Spot) -> str:
    return "v" if sum(spot) % 2 else "^"
