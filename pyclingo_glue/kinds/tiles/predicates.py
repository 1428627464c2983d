"""The atoms that pass between Python and `encodings/tiles/`."""

from clorm import ConstantStr, Predicate


class Shape(Predicate):
    name: ConstantStr


class Board(Predicate):
    rows: int
    columns: int


class Outline(Predicate):
    form: ConstantStr
    side: int


class Drawn(Predicate):
    row: int
    column: int


class Wrap(Predicate):
    pass


class Meet(Predicate):
    what: ConstantStr


class Turn(Predicate):
    how: ConstantStr


class Label(Predicate):
    number: int
    text: str


class Match(Predicate):
    rule: ConstantStr


class Pair(Predicate, name="match"):
    one: int
    other: int


class Half(Predicate):
    label: int
    picture: int
    half: int


class Mirror(Predicate):
    one: int
    other: int


class Rim(Predicate):
    label: int


class Tile(Predicate):
    tile: int
    side: int
    label: int


class Back(Predicate):
    tile: int
    side: int
    label: int


class Pin(Predicate):
    tile: int
    cell: int


class FixedPin(Predicate, name="pin"):
    tile: int
    cell: int
    turns: int
    flipped: int


class Place(Predicate):
    cell: int
    tile: int
    turns: int
    flipped: int


class Shows(Predicate):
    cell: int
    side: int
    label: int
