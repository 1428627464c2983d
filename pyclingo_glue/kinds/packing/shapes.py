"""Boards and pieces, as sets of squares."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer

from pyclingo_glue.core.boards import Spot, board_text, read_board
from pyclingo_glue.core.errors import InputError, suggestion

MAX_CELLS = 1000

Squares = tuple[Spot, ...]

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


def built_in(pieces: Any) -> Any:
    """The pieces of a set that is given by its name."""
    if isinstance(pieces, str) and pieces.strip().casefold() not in SETS:
        raise InputError(f"there is no set {pieces[:40]!r}; {suggestion(pieces, SETS)}")
    return SETS[pieces.strip().casefold()] if isinstance(pieces, str) else pieces


def extent(squares: Squares) -> Spot:
    return max(row for row, _ in squares), max(column for _, column in squares)


def is_rectangle(squares: Squares) -> bool:
    rows, columns = extent(squares)
    return rows * columns == len(squares)


def grid_of(size: Spot, labels: Mapping[Spot, str]) -> list[list[str | None]]:
    columns = range(1, size[1] + 1)
    return [[labels.get((row, column)) for column in columns] for row in range(1, size[0] + 1)]


def write_squares(squares: Squares) -> str:
    grid = grid_of(extent(squares), dict.fromkeys(squares, "#"))
    return "".join("".join(mark or "." for mark in row) + "\n" for row in grid)


Shape = Annotated[
    Squares,
    BeforeValidator(
        lambda drawn: tuple(read_board(str(board_text(drawn)), MAX_CELLS)),
        json_schema_input_type=str | list[str],
    ),
    PlainSerializer(write_squares, when_used="json"),
]
