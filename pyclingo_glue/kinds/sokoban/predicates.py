"""The atoms that pass between Python and `encodings/sokoban/`."""

from clorm import ConstantStr, Predicate


class Floor(Predicate):
    row: int
    column: int


class Goal(Predicate):
    row: int
    column: int


class Box(Predicate):
    row: int
    column: int


class Player(Predicate):
    row: int
    column: int


class Played(Predicate):
    number: int
    direction: ConstantStr


class Move(Predicate):
    number: int
    direction: ConstantStr


class Push(Predicate):
    row: int
    column: int
    direction: ConstantStr
    step: int
