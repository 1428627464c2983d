"""The shown predicates of `encodings/latin/`."""

from clorm import Predicate


class Cell(Predicate):
    row: int
    column: int
    symbol: int


class Mate(Predicate):
    square: int
    row: int
    column: int
    symbol: int


def entry(square: int, row: int, column: int, symbol: int) -> Predicate:
    return Cell(row, column, symbol) if square == 1 else Mate(square, row, column, symbol)
