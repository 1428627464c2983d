"""The atoms that pass between the board games' encodings and Python."""

from collections.abc import Sequence

from clorm import ConstantStr, Predicate, Raw

from pyclingo_glue.engines.games.search import PASS
from pyclingo_glue.kinds.games.notation import FIRST, SECOND, Grid

# An instance.


class Size(Predicate):
    rows: int


class Rectangle(Predicate, name="size"):
    rows: int
    columns: int


class Sides(Predicate):
    first: ConstantStr
    second: ConstantStr


class Piece(Predicate):
    side: ConstantStr
    row: int
    column: int


class ToMove(Predicate, name="to_move"):
    side: ConstantStr


class Goal(Predicate):
    name: ConstantStr


class Target(Predicate):
    side: ConstantStr
    row: int
    column: int


class EvenMover(Predicate, name="even_mover"):
    side: ConstantStr


# An answer: a sequence, or what `games/minimax.lp` shows.


class Play(Predicate):
    row: int
    column: int
    time: int


class Pass(Predicate):
    time: int


class Value(Predicate):
    score: int


class Best(Predicate):
    move: Raw
    """`(Row,Col)` or `pass`."""


def placed(
    predicate: type[Piece | Target], rows: Sequence[str], sides: tuple[str, str]
) -> list[Predicate]:
    """A fact for each piece of a board."""
    return [
        predicate(side, row, column)
        for side, mark in zip(sides, (FIRST, SECOND), strict=True)
        for row, cells in enumerate(rows, 1)
        for column, cell in enumerate(cells, 1)
        if cell == mark
    ]


def played(line: Sequence[int], grid: Grid) -> list[Predicate]:
    """An atom for each move of a line."""
    return [
        Pass(time) if move == PASS else Play(*grid.coordinates(move), time)
        for time, move in enumerate(line, 1)
    ]
