"""The input and shown predicates of `encodings/latin/`, and the words for `check.lp`'s findings."""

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


PROBLEMS = {
    "outside": "square {0}: row {1}, column {2} is outside the puzzle",
    "empty": "square {0}: row {1}, column {2} is empty",
    "crowded": "square {0}: row {1}, column {2} holds two symbols",
    "foreign": "square {0}: row {1}, column {2} holds none of the puzzle's symbols",
    "symbols": "{0} different symbols are used, and order {1} has only {1}",
    "row": "square {0}: row {1} has the same symbol in columns {2} and {3}",
    "column": "square {0}: column {1} has the same symbol in rows {2} and {3}",
    "clue": "square {0}: row {1}, column {2} does not keep its clue",
    "reduced": "square {0}: row {1}, column {2} is out of order for a reduced square",
    "idempotent": "square {0}: row {1}, column {1} is out of order for an idempotent square",
    "symmetric": "square {0}: row {1}, column {2} differs from row {2}, column {1}",
    "diagonal": "square {0}: row {1}, column {2} and row {3}, column {4} repeat on a diagonal",
    "box": "square {0}: row {1}, column {2} and row {3}, column {4} repeat in a box",
    "pair": "squares {0} and {1} show the same pair in row {2}, column {3} and row {4}, column {5}",
    "law": "square {1}: the law {0} fails for a = {2}, b = {3}",
    "word": "{0} {1} spells no word of its list",
    "no_word": "no word of list {0} is spelled anywhere",
}
