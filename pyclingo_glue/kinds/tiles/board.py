"""A board: from its text to facts, and back from `outline.lp` as points in the plane."""

import functools
import math
import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from clorm import Predicate

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.program import Program, derive
from pyclingo_glue.core.schema import ROWS_BY_COLUMNS
from pyclingo_glue.kinds.tiles import predicates as atoms

MAX_CELLS = 400
_TOO_LARGE = f"the board has more than {MAX_CELLS} cells"
_LONGEST_SIDE = {"hexagon": 12, "triangle": 28}  # beyond these, too large in any shape

Point = tuple[float, float]


@dataclass(frozen=True)
class Geometry:
    """Cells in reading order. Lattice points are whole; times `unit` they are true to scale."""

    centres: list[tuple[int, int]]
    ways: list[str]
    polygons: dict[str, list[tuple[int, int]]]
    joints: list[list[tuple[int, int]]]
    outside: set[tuple[int, int]]
    unit: Point

    @property
    def sides(self) -> int:
        return len(self.polygons["up"])


def board_facts(board: str, shape: str) -> list[Predicate]:
    if size := ROWS_BY_COLUMNS.fullmatch(board):
        rows, columns = map(int, size.groups())
        if not 0 < rows * columns <= MAX_CELLS:
            raise InputError(_TOO_LARGE if rows * columns else "the board has no cell", "board")
        return [atoms.Board(rows, columns)]
    if named := re.fullmatch(r"\s*(hexagon|triangle)\s*(\d{1,6})\s*", board.casefold()):
        form, side = named[1], int(named[2])
        if shape == "square":
            raise InputError(
                f"squares cannot fill a {form}; add shape: hexagon or triangle", "board"
            )
        if not 0 < side <= _LONGEST_SIDE[form]:
            raise InputError(_TOO_LARGE if side else "the board has no cell", "board")
        return [atoms.Outline(form, side)]
    if re.search(r"\d", board) and "\n" not in board.strip():
        cause = f"{board[:40]!r} is not a board; write 3x4, hexagon 2, triangle 3 or a drawing"
        raise InputError(cause, "board")
    return [atoms.Drawn(*spot) for spot in _drawn_spots(board, shape)]


def _drawn_spots(drawing: str, shape: str) -> list[tuple[int, int]]:
    rows = drawing.lower().split("\n")
    if not any(row[1::2].strip() for row in rows):  # a blank between each two cells
        rows = [row[::2] for row in rows]
    marks = "^v" if shape == "triangle" else "#"
    gaps = "." if shape == "hexagon" else ". "  # indented rows would suggest pointed hexagons
    spots: list[tuple[int, int]] = []
    shift = 0
    for index, row in enumerate(rows):
        for found in re.finditer(f"[^{gaps}]", row.rstrip()):
            mark, column = found[0], found.start()
            if mark not in marks:
                cause = f"{mark!r} is not a cell; draw {shape}s with {' '.join(marks)} and ."
                raise InputError(cause, "board", index)
            parity = (index + column + (mark == "v")) % 2 if shape == "triangle" else 0
            shift = shift if spots else parity
            if parity != shift:
                cause = f"the {mark} in column {column + 1} is out of step: ^ and v alternate"
                raise InputError(f"{cause}, along rows and down columns", "board", index)
            spots.append((index + 1, column + 1 + shift))
            if len(spots) > MAX_CELLS or max(index, column) >= MAX_CELLS:
                raise InputError(f"{_TOO_LARGE}, rows or columns", "board")
    if not spots:
        raise InputError("the board has no cell", "board")
    return spots


@functools.lru_cache(maxsize=32)
def geometry(board: str, shape: str, meet: str) -> Geometry:
    facts = [atoms.Shape(shape), atoms.Meet(meet), *board_facts(board, shape)]
    found = defaultdict(list)
    for atom in derive(Program(["tiles/outline.lp"], facts)):
        terms = map(str, atom.arguments)
        found[atom.name].append([term if term.isalpha() else int(term) for term in terms])
    return _assemble(found)


def _assemble(found: dict[str, list[list[Any]]]) -> Geometry:
    if len(found["site"]) > MAX_CELLS:
        raise InputError(_TOO_LARGE, "board")
    polygons, joints = defaultdict(list), defaultdict(list)
    for way, _, x, y in found["polygon"]:
        polygons[way].append((x, y))
    for cell, side, x, y in found["slot"]:
        joints[x, y].append((cell, side))
    _, _, y_squared, x_squared, _ = found["rotation"][0]
    return Geometry(
        centres=[(x, y) for _, _, x, y in found["site"]],
        ways=[way for _, way, _, _ in found["site"]],
        polygons=dict(polygons),
        joints=list(joints.values()),
        outside={(cell, side) for cell, side in found["outside"]},
        unit=(math.sqrt(x_squared), math.sqrt(-y_squared)),
    )
