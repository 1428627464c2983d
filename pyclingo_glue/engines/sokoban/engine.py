"""What a search is given and what it finds, and the names that the kernel knows a position by."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import clingo

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.kernel import Kernel, lift

Cell = tuple[int, int]
BoxPush = tuple[Cell, str]
"""Where a box is, and the letter of the direction in which it is pushed."""
Moves = Sequence[int]
"""For each direction, the boxes that can be pushed that way, or pulled back from it."""

ANY_DEADLOCK = "sokoban/dead.lp"
DIRECTIONS = ("left", "up", "right", "down")
BOXES, MAN, VACANT, REACH = "box_on(now,_)", "man_on(now,_)", "vacant(now,_)", "reach(now,_)"


class Game(NamedTuple):
    """What a search is given: the rules in play, and a level."""

    encodings: Encodings
    facts: Callable[[], Sequence[clingo.Symbol]]
    floor: frozenset[Cell]
    inside: frozenset[Cell]
    """The part of the floor that the player is in."""
    goals: frozenset[Cell]
    boxes: frozenset[Cell]
    player: Cell
    is_edited: bool = False
    """The user has changed a file that the search reads."""
    own_deadlocks: Sequence[str] = ()
    """Files that may hold deadlock rules beyond those that the searches ask for by name."""

    def lift(self, *files: str) -> Kernel:
        more = [*self.own_deadlocks, ANY_DEADLOCK] if self.own_deadlocks else []
        return lift(self.encodings.text(*files, *more), self.facts())


class Line(NamedTuple):
    """What a search finds: pushes that solve the level. No solution has fewer than `least`."""

    pushes: list[BoxPush]
    least: int


def number(square: int) -> int:
    """A better key than the bitboard: powers of two have only 61 different hashes."""
    return square.bit_length() - 1


def shifted(squares: int, offset: int) -> int:
    return squares << offset if offset > 0 else squares >> -offset


def steps(moves: Moves, offsets: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Each move as its direction's index, and the box's old and new squares."""
    for side, movable in enumerate(moves):
        while movable:
            movable ^= (box := movable & -movable)
            yield side, box, shifted(box, offsets[side])


def each_way(name: str) -> list[str]:
    return [name.format(direction) for direction in DIRECTIONS]
