"""The atoms of a level and of a plan. Others stand where they are used, to start quickly."""

from collections.abc import Iterable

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


class SpareGoals(Predicate, name="spare_goals"):
    pass


class SpareBox(Predicate, name="spare_box"):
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


def numbered(predicate: type[Move | Played], moves: str) -> list[Predicate]:
    return [predicate(number, DIRECTIONS[letter]) for number, letter in enumerate(moves, 1)]


def one_a_step(pushes: Iterable[tuple[tuple[int, int], str]]) -> list[Push]:
    return [Push(*box, DIRECTIONS[letter], step) for step, (box, letter) in enumerate(pushes, 1)]
