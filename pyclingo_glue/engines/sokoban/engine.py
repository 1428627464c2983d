"""What a search is given and what it finds, and the names that the kernel knows a position by."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import clingo

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.kernel import Kernel, lift
from pyclingo_glue.core.kernel.bitboards import cells

Cell = tuple[int, int]
BoxPush = tuple[Cell, str]
"""Where a box is, and the letter of the direction in which it is pushed."""

ANY_DEADLOCK = "sokoban/dead.lp"
DIRECTIONS = ("left", "up", "right", "down")
BOXES, MAN, VACANT, REACH = "box_on(now,_)", "man_on(now,_)", "vacant(now,_)", "reach(now,_)"


class OutOfTurns(Undecided):
    """A search has had the `turns` that it was given."""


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


def width_of(kernel: Kernel) -> int:
    """`board.lp` numbers a square as row * width + column."""
    [[width]] = kernel.facts("width", 1)
    return width.number


def offsets_for(width: int) -> tuple[int, ...]:
    """From a square to its neighbours, in the order of `DIRECTIONS`."""
    return -1, -width, 1, width


def steps(moves: Sequence[int], offsets: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """From the boxes that can be pushed each way: the way's index, and the box before and after."""
    for side, movable in enumerate(moves):
        for box in cells(movable):
            yield side, 1 << box, 1 << box + offsets[side]


def each_way(name: str) -> list[str]:
    return [name.format(direction) for direction in DIRECTIONS]
