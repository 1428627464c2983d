"""Boards and pieces as people draw them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.schema import ROWS_BY_COLUMNS

MAX_CELLS = 1000

Squares = tuple[tuple[int, int], ...]

SETS = {
    "tetrominoes": {"I": "####", "O": "##/##", "T": "###/.#.", "L": "###/#..", "S": ".##/##."},
    "pentominoes": {
        "F": ".##/##./.#.",
        "I": "#####",
        "L": "####/#...",
        "N": "###./..##",
        "P": "###/##.",
        "T": "###/.#./.#.",
        "U": "#.#/###",
        "V": "###/#../#..",
        "W": "##./.##/..#",
        "X": ".#./###/.#.",
        "Y": "####/.#..",
        "Z": "##./.#./.##",
    },
}


def read_squares(drawn: Any) -> Squares:
    """Rows and columns from 1, of `3x20` or of a drawing whose rows a line end or a `/` parts."""
    parts = [*map(str, drawn)] if isinstance(drawn, list | tuple) else [str(drawn)]
    text = ("x" if "".join(parts).isdecimal() else "\n").join(parts)
    if size := ROWS_BY_COLUMNS.fullmatch(text):
        height, width = (min(int(side), MAX_CELLS + 1) for side in size.groups())
        rows = ["#" * width] * height
    else:
        rows = re.split("[\n/]", text)
    if any(" " in row.strip() for row in rows) and not any(row[1::2].strip() for row in rows):
        rows = [row[::2] for row in rows]  # a blank between each two cells
    squares = []
    for index, row in enumerate(rows):
        for mark in re.finditer(r"[^ .]", row.rstrip()):
            if mark[0] != "#":
                cause = f"{mark[0]!r} is no square; draw with # and ., or write a size such as 6x10"
                raise InputError(cause, index)
            squares.append((index + 1, mark.end()))
            if max(len(squares), *squares[-1]) > MAX_CELLS:
                raise InputError(f"more than {MAX_CELLS:,} cells, rows or columns")
    if not squares:
        raise InputError("there is no square in it")
    return tuple(squares)


def extent(squares: Squares) -> tuple[int, int]:
    return max(row for row, _ in squares), max(column for _, column in squares)


def is_rectangle(squares: Squares) -> bool:
    rows, columns = extent(squares)
    return rows * columns == len(squares)


def grid_of(squares: Squares, labels: dict[tuple[int, int], str]) -> list[list[str | None]]:
    rows, columns = extent(squares)
    return [[labels.get((r + 1, c + 1)) for c in range(columns)] for r in range(rows)]


def write_squares(squares: Squares) -> str:
    grid = grid_of(squares, dict.fromkeys(squares, "#"))
    return "".join("".join(mark or "." for mark in row) + "\n" for row in grid)


Shape = Annotated[
    Squares,
    BeforeValidator(read_squares, json_schema_input_type=str | list[str]),
    PlainSerializer(write_squares, when_used="json"),
]
