"""The board games' input predicates. A search needs none, so they load only when asked for."""

from clorm import ConstantStr, Predicate

from pyclingo_glue.kinds.games.notation import FIRST, SECOND


class Size(Predicate):
    rows: int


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


def placed(
    predicate: type[Piece | Target], rows: list[str], sides: tuple[str, str]
) -> list[Predicate]:
    """A fact for each piece of a board."""
    return [
        predicate(side, row, column)
        for side, mark in zip(sides, (FIRST, SECOND), strict=True)
        for row, cells in enumerate(rows, 1)
        for column, cell in enumerate(cells, 1)
        if cell == mark
    ]
