"""From the facts of a packing back to its keys."""

import math
import re
from collections import defaultdict
from collections.abc import Collection
from typing import Any

from pyclingo_glue.core import boards
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.fact_files import Facts, grid_of
from pyclingo_glue.core.grids import HOLE
from pyclingo_glue.kinds.packing import figures
from pyclingo_glue.kinds.packing.figures import Cell

MOST_ROOM = 1_000_000
"""Of the box round a figure, which is drawn in full."""


def keys_from_facts(facts: Facts) -> dict[str, Any]:
    box = facts.one("board", int, int, int)
    shape = facts.one("shape", str) or ("cube" if box else "square")
    facts.restated("shape", str)
    inverted = {figure for [figure] in facts.rows("inverted", str)}
    pieces: dict[int, list[Cell]] = defaultdict(list)
    for piece, row, column in facts.restated("piece", int, object, int):
        pieces[piece].append(_cell(row, column))
    if [*pieces] != [*range(1, len(pieces) + 1)]:
        raise facts.error("number the pieces 1, 2 and so on", "piece", max(pieces))
    names = {piece: str(piece) for piece in pieces} | dict(facts.rows("name", int, str))
    board, rows, columns = _board(facts, shape, "board" in inverted)
    return {
        "shape": shape,
        "board": board,
        "pieces": {
            names[piece]: _drawing(_in_sight(cells), shape, f"piece({piece})" in inverted)
            for piece, cells in pieces.items()
        },
        "copies": {names.get(piece): n for piece, n in facts.rows("copies", int, int)} or None,
        "turn": facts.one("turn", str),
        "spare": facts.one("spare", str),
        "labels": _labels(facts, rows, columns),
        "leave": _left(facts),
    }


def _cell(row: int | str, column: int) -> Cell:
    """Among cubes, a row is a pair of a layer and a row."""
    if isinstance(row, int):
        return 1, row, column
    if pair := re.fullmatch(r"\((-?\d+),(-?\d+)\)", row):
        return int(pair[1]), int(pair[2]), column
    raise InputError(f"{row[:40]} is no row; write a number, or (Layer,Row)")


def _in_sight(cells: Collection[Cell]) -> list[Cell]:
    """A piece may lie before row or column 1. It moves by even steps, which suit every shape."""
    lowest, top, left = map(min, zip(*cells, strict=True))
    down, across = (2 * math.ceil(max(1 - first, 0) / 2) for first in (top, left))
    return [(layer - lowest + 1, row + down, column + across) for layer, row, column in cells]


def _drawing(cells: Collection[Cell], shape: str, is_inverted: bool) -> str:
    if not cells:
        raise InputError("there is no board; give board/2, board/3, outline/2 or drawn/2")
    layers, rows, columns = figures.extent(cells)
    if layers * rows * columns > MOST_ROOM:
        raise InputError("the cells of a figure lie too far from row 1, column 1")
    drawing = figures.filled(cells, shape)
    return drawing.translate(str.maketrans("^v", "v^")) if is_inverted else drawing


def _labels(facts: Facts, rows: int, columns: int) -> list[list[str]] | None:
    """Their rows run through the layers, one after the other."""
    labels = {}
    for written_row, written_column, text in facts.rows("label", object, int, str):
        layer, row, column = _cell(written_row, written_column)
        labels[(layer - 1) * rows + row, column] = text
    if not labels:
        return None
    last_row, last_column = map(max, zip(*labels, strict=True))
    return grid_of(labels, HOLE, (max(last_row, rows), max(last_column, columns)))


def _board(facts: Facts, shape: str, is_inverted: bool) -> tuple[str, int, int]:
    """With the rows and the columns of a layer, as far as the facts say."""
    if size := facts.one("board", int, int, int) or facts.one("board", int, int):
        board = "x".join(map(str, size))
        if shape == "triangle":
            cells = [(1, *spot) for spot in boards.read_board(board, figures.MAX_CELLS)]
            board = _drawing(cells, shape, is_inverted)
        return board, size[-2], size[-1]
    if outline := facts.one("outline", str, int):
        facts.restated("outline", str, int)
        return "{} {}".format(*outline), 0, 0
    drawn = [_cell(*spot) for spot in facts.rows("drawn", object, int)]
    board = _drawing(drawn, shape, is_inverted)
    if HOLE not in board and all(min(cell) > 0 for cell in drawn):
        facts.restated("drawn", object, int)
    return board, *figures.extent(drawn)[1:]


def _left(facts: Facts) -> list[str | list[str]]:
    """A list keeps its number, which is its place among the others."""
    left: list[str | list[str]] = [label for [label] in facts.rows("leave", str)]
    lists = defaultdict(list)
    for number, label in facts.restated("leave", int, str):
        lists[number].append(label)
    for number, labels in lists.items():
        left.insert(number - 1, labels)
    return left
