"""The facts that most instances do without. Use them through `predicates`."""

from clorm import ConstantStr, Predicate


class Outline(Predicate):
    form: ConstantStr
    side: int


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
