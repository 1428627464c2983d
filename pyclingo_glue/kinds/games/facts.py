"""The board games' input predicates. A search needs none, so they load only when asked for."""

from clorm import ConstantStr, Predicate


class Size(Predicate):
    rows: int


class Piece(Predicate):
    side: ConstantStr
    row: int
    column: int


class ToMove(Predicate, name="to_move"):
    side: ConstantStr


class Goal(Predicate):
    name: ConstantStr


class Target(Predicate):
    side: ConstantStr
    row: int
    column: int
