"""A board: from its text to facts, and back from `outline.lp` as points in the plane."""

import functools
import math
import re
from typing import NamedTuple

from clorm import Predicate

from pyclingo_glue.core.boards import Board, Drawn, Spot, read_board
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.schema import ROWS_BY_COLUMNS
from pyclingo_glue.kinds.tiles import predicates as atoms

MAX_CELLS = 400
_LONGEST_SIDE = {"hexagon": 12, "triangle": 28}  # beyond these, too large in any shape

Point = tuple[float, float]


class Geometry(NamedTuple):
    """Cells in reading order. Lattice points are whole; times `unit` they are true to scale."""

    centres: list[tuple[int, int]]
    ways: list[str]
    polygons: dict[str, list[tuple[int, int]]]
    sides: int
    unit: Point

    def degrees(self, turns: int, way: str) -> int:
        """The clockwise turn that a hand makes. A triangle needs another 60° to point down."""
        degrees = turns * 360 // self.sides
        return (degrees - 60) % 360 if way == "down" else degrees


def board_facts(board: str, shape: str) -> list[Predicate]:
    if ROWS_BY_COLUMNS.fullmatch(board):
        return [atoms.Shape(shape), Board(*max(read_board(board, MAX_CELLS)))]
    if named := re.fullmatch(r"\s*(hexagon|triangle)\s*(\d{1,6})\s*", board.casefold()):
        form, side = named[1], int(named[2])
        if shape == "square":
            raise InputError(f"squares cannot fill a {form}; add shape: hexagon or triangle")
        if not 0 < side <= _LONGEST_SIDE[form]:
            raise InputError(f"a board has from 1 to {MAX_CELLS} cells")
        return [atoms.Shape(shape), atoms.Outline(form, side)]
    if re.search(r"\d", board) and "\n" not in board.strip():
        forms = "3x4, hexagon 2, triangle 3 or a drawing"
        raise InputError(f"{board[:40]!r} is not a board; write {forms}")
    return [atoms.Shape(shape), *_drawn(board, shape)]


def _drawn(drawing: str, shape: str) -> list[Drawn]:
    gaps = "." if shape == "hexagon" else ". "  # indented rows would suggest pointed hexagons
    cells = read_board(drawing, MAX_CELLS, "^v" if shape == "triangle" else "#", gaps)
    shifts = {spot: _shift(spot, mark) for spot, mark in cells.items()}
    for (row, column), shift in shifts.items():
        if shift != next(iter(shifts.values())):
            cause = f"the {cells[row, column]} in column {column} is out of step"
            raise InputError(f"{cause}: ^ and v alternate, along rows and down columns", row - 1)
    return [Drawn(row, column + shift) for (row, column), shift in shifts.items()]


def _shift(spot: Spot, mark: str) -> int:
    """The columns by which a cell must move: in facts, ^ stands where row + column is even."""
    is_even = sum(spot) % 2 == 0
    return 0 if mark == "#" or is_even == (mark == "^") else 1


@functools.lru_cache(maxsize=32)
def geometry(encodings: Encodings, board: str, shape: str) -> Geometry:
    found = findings(encodings, "tiles/outline.lp", board_facts(board, shape))
    if len(found["site"]) > MAX_CELLS:
        raise InputError(f"a board has from 1 to {MAX_CELLS} cells")
    polygons = {
        way: [(x, y) for pointing, _, x, y in found["polygon"] if pointing == way]
        for way in ("up", "down")
    }
    [(across, down)] = found["squared_units"]
    return Geometry(
        centres=[(x, y) for _, _, x, y in found["site"]],
        ways=[way for _, way, _, _ in found["site"]],
        polygons=polygons,
        sides=len(polygons["up"]),
        unit=(math.sqrt(across), math.sqrt(down)),
    )
