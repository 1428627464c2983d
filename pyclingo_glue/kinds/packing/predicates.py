"""The shown predicates of `encodings/packing/`. Among cubes, a row is a pair."""

from clorm import Predicate


class Cover(Predicate):
    row: int | tuple[int, int]
    column: int
    piece: int


class Copy(Predicate):
    row: int | tuple[int, int]
    column: int
    copy: int
