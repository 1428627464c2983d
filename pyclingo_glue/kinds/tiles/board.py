"""A board: from its text to facts, and back from `outline.lp` as points in the plane."""

import functools
import math
import re
from typing import NamedTuple

from clorm import Predicate

from pyclingo_glue.core.boards import (
    Board,
    Drawn,
    Shape,
    is_inverted,
    read_board,
    read_cells,
    read_outline,
)
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.schema import ROWS_BY_COLUMNS

MAX_CELLS = 400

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
        return [Shape(shape), Board(*max(read_board(board, MAX_CELLS)))]
    if outline := read_outline(board, shape, MAX_CELLS):
        return [Shape(shape), outline]
    if re.search(r"\d", board) and "\n" not in board.strip():
        forms = "3x4, hexagon 2, triangle 3 or a drawing"
        raise InputError(f"{board[:40]!r} is not a board; write {forms}")
    cells = read_cells(board, shape, MAX_CELLS)
    shift = 1 if is_inverted(*next(iter(cells.items()))) else 0
    return [Shape(shape), *(Drawn(row, column + shift) for row, column in cells)]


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
