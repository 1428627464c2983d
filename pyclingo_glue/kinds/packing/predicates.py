"""The atoms that pass between Python and `encodings/packing/`. Among cubes, a row is a pair."""

from clorm import ConstantStr, Predicate, Raw


class Box(Predicate, name="board"):
    layers: int
    rows: int
    columns: int


class Drawn(Predicate):
    row: int | tuple[int, int]
    column: int


class Piece(Predicate):
    piece: int
    row: int | tuple[int, int]
    column: int


class Inverted(Predicate):
    figure: Raw


class Copies(Predicate):
    piece: int
    number: int


class Name(Predicate):
    piece: int
    text: str


class Spare(Predicate):
    what: ConstantStr


class Label(Predicate):
    row: int | tuple[int, int]
    column: int
    text: str


class Leave(Predicate):
    label: str


class LeaveOne(Predicate, name="leave"):
    among: int
    label: str


class Cover(Predicate):
    row: int | tuple[int, int]
    column: int
    piece: int


class Copy(Predicate):
    row: int | tuple[int, int]
    column: int
    copy: int
