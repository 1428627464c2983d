"""The atoms that pass between Python and `encodings/packing/`, beside those of the board."""

from clorm import Predicate


class Piece(Predicate):
    piece: int
    row: int
    column: int


class Copies(Predicate):
    piece: int
    number: int


class Name(Predicate):
    piece: int
    text: str


class Cover(Predicate):
    row: int
    column: int
    piece: int


class Copy(Predicate):
    row: int
    column: int
    copy: int


PROBLEMS = {
    "empty": "row {0}, column {1} is not covered",
    "outside": "row {0}, column {1} is not on the board",
    "crowded": "row {0}, column {1} is covered twice",
    "unknown": "row {0}, column {1} holds no known piece",
    "copies": "there are {1} of piece {0}, not {2}",
    "shape": "piece {0} at row {1}, column {2} has the wrong shape",
}
REASONS = {
    "area": "the pieces have an area of {0}, but the board of {1}",
    "piece": "piece {0} fits nowhere",
    "cell": "no piece can cover row {0}, column {1}",
}
