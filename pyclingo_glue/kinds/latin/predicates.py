"""The input and shown predicates of `encodings/latin/`."""

from clorm import ConstantStr, Predicate, Raw


class Order(Predicate):
    size: int


class Symbol(Predicate):
    number: int
    text: str


class Given(Predicate):
    row: int
    column: int
    symbol: int


class Squares(Predicate):
    number: int


class MateGiven(Predicate, name="mate_given"):
    square: int
    row: int
    column: int
    symbol: int


class Rule(Predicate):
    keyword: ConstantStr


class Boxes(Predicate):
    rows: int
    columns: int


class WordIn(Predicate, name="word_in"):
    word_list: int
    way: ConstantStr
    where: int | ConstantStr


class Letter(Predicate):
    word_list: int
    word: int
    place: int
    symbol: int


class Resumed(Predicate):
    odds: Raw


class Cell(Predicate):
    row: int
    column: int
    symbol: int


class Mate(Predicate):
    square: int
    row: int
    column: int
    symbol: int


class Rival(Predicate):
    square: int
    row: int
    column: int
    symbol: int


class Suspect(Predicate):
    square: int
    row: int
    column: int


def clue(square: int, row: int, column: int, symbol: int) -> Predicate:
    return Given(row, column, symbol) if square == 1 else MateGiven(square, row, column, symbol)


def entry(square: int, row: int, column: int, symbol: int) -> Predicate:
    return Cell(row, column, symbol) if square == 1 else Mate(square, row, column, symbol)
