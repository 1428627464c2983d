"""The facts of an instance, beside those of its board. They are imported when one is made."""

from clorm import ConstantStr, Predicate


class Meet(Predicate):
    what: ConstantStr


class Label(Predicate):
    number: int
    text: str


class Match(Predicate):
    rule: ConstantStr


class Half(Predicate):
    label: int
    picture: int
    half: int


class Tile(Predicate):
    tile: int
    side: int
    label: int


class Wrap(Predicate):
    pass


class Pair(Predicate, name="match"):
    one: int
    other: int


class Mirror(Predicate):
    one: int
    other: int


class Rim(Predicate):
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


class Listed(Predicate):
    """The place of a pin in the instance, so that an error can name its line."""

    number: int
    tile: int
    cell: int


class Mistyped(Predicate):
    tile: int
    face: int
    error: int
