"""The atoms that pass between Python and `encodings/sokoban/`."""

from clorm import ConstantStr, Predicate

from pyclingo_glue.kinds.sokoban.notation import DIRECTIONS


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


class LaterPlayer(Predicate, name="later_player"):
    position: int
    row: int
    column: int


class LaterBox(Predicate, name="later_box"):
    position: int
    row: int
    column: int


def numbered(predicate: type[Move | Played], moves: str) -> list[Predicate]:
    return [predicate(number, DIRECTIONS[letter]) for number, letter in enumerate(moves, 1)]
