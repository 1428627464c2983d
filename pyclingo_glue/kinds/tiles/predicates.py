"""The atoms of a solution."""

from clorm import Predicate


class Place(Predicate):
    cell: int
    tile: int
    turns: int
    flipped: int


class Shows(Predicate):
    cell: int
    side: int
    label: int
