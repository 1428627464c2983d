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
