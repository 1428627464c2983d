"""Boards and pieces: from what people write to drawings, and from drawings to cells."""

import functools
import re
from collections.abc import Iterable, Mapping
from typing import Any

from pyclingo_glue.core import boards
from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.findings import findings

MAX_CELLS = 1000
_BOX = re.compile(r"\s*(\d{1,6})\s*[xX×*]\s*(\d{1,6})\s*[xX×*]\s*(\d{1,6})\s*")
_BLANK_LINES = re.compile(r"([\n/]\s*[\n/])")

Cell = tuple[int, int, int]
"""A layer, a row and a column, from 1."""


def read_figure(written: Any, shape: str, encodings: Encodings) -> str:
    """A size, an outline or a drawing, as a drawing in the one form that `cells_of` reads."""
    if shape == "cube" and _is_list_of_layers(written):
        written = "\n".join(map(boards.board_text, written))
    text = str(boards.board_text(written))
    if outline := boards.read_outline(text, shape, MAX_CELLS):
        found = findings(encodings, "packing/outline.lp", [boards.Shape(shape), outline])
        text = filled(found["cell"], shape)
    elif box := _BOX.fullmatch(text):
        if shape != "cube":
            raise InputError(f"{text.strip()} is a solid; write shape: cube")
        text = "\n\n".join([f"{box[2]}x{box[3]}"] * int(box[1]))
    cells: dict[Cell, str] = {}
    parts = _BLANK_LINES.split(text.rstrip()) if shape == "cube" else [text]
    for place in range(0, len(parts), 2):  # between each two layers are the lines that part them
        try:
            layer = boards.read_cells(parts[place], shape, MAX_CELLS)
        except InputError as error:
            above = "".join(parts[:place]).count("\n")
            raise InputError(error.cause, *(above + int(row) for row in error.place)) from None
        cells |= {(place // 2 + 1, *spot): mark for spot, mark in layer.items()}
        if len(cells) > MAX_CELLS:
            raise InputError(f"more than {MAX_CELLS:,} cells")
    return filled(cells, shape) if "#" in cells.values() else draw(cells)


def is_box(written: Any) -> bool:
    sides = written if isinstance(written, list | tuple) else [written]
    return bool(_BOX.fullmatch("x".join(map(str, sides))))


def _is_list_of_layers(written: Any) -> bool:
    """Not so a list of rows, in which each is a list of single marks."""
    is_nested = isinstance(written, list | tuple) and all(isinstance(x, list) for x in written)
    return is_nested and any(len(str(row)) > 1 for layer in written for row in layer)


def filled(cells: Iterable[Cell], shape: str) -> str:
    """The drawing of these cells, with triangles as the facts have them."""
    if shape == "triangle":
        return draw({cell: boards.usual_triangle(cell[1:]) for cell in cells})
    return draw(dict.fromkeys(cells, "#"))


def draw(cells: Mapping[Cell, str]) -> str:
    layers, rows, columns = (range(1, side + 1) for side in extent(cells))
    return "\n".join(
        "".join("".join(cells.get((z, y, x), ".") for x in columns) + "\n" for y in rows)
        for z in layers
    )


@functools.lru_cache(maxsize=1024)
def cells_of(drawing: str) -> Mapping[Cell, str]:
    return {
        (layer, row, column): mark
        for layer, lines in enumerate(drawing.split("\n\n"), 1)
        for row, line in enumerate(lines.split(), 1)
        for column, mark in enumerate(line, 1)
        if mark != "."
    }


def extent(cells: Iterable[Cell]) -> Cell:
    layers, rows, columns = map(max, zip(*cells, strict=True))
    return layers, rows, columns
