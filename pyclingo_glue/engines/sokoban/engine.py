"""The rules of one level as functions on bitboards, lifted from the encodings by the kernel."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import clingo

from pyclingo_glue.core.encodings import Encodings
from pyclingo_glue.core.kernel import Kernel, Signature, Sum, function, lift

Cell = tuple[int, int]
BoxPush = tuple[Cell, str]
"""Where a box is, and the letter of the direction in which it is pushed."""
Position = tuple[int, int]
"""The boxes, and the squares that the player can reach."""
Moves = Sequence[int]
"""For each direction, the boxes that can be pushed that way, or pulled back from it."""

ANY_DEADLOCK = "sokoban/dead.lp"
REMEMBERED = 4096
"""A search comes to the same boxes again and again, by other orders of the pushes."""
DIRECTIONS = ("left", "up", "right", "down")
BOXES, MAN, VACANT, REACH = "box_on(now,_)", "man_on(now,_)", "vacant(now,_)", "reach(now,_)"


class Game(NamedTuple):
    """What a search is given: the rules in play, and the facts of a level."""

    encodings: Encodings
    facts: Sequence[clingo.Symbol]
    own_deadlocks: Sequence[str] = ()
    """Files that may hold deadlock rules beyond those that the searches ask for by name."""

    def lift(self, *files: str) -> Kernel:
        more = [*self.own_deadlocks, ANY_DEADLOCK] if self.own_deadlocks else []
        return lift(self.encodings.text(*files, *more), self.facts)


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


class Engine:
    """Walks, pushes, pulls and frozen boxes: `kernel.lp`, which is quick to lift."""

    encoding = "sokoban/kernel.lp"

    def __init__(self, game: Game) -> None:
        self.kernel = game.lift(self.encoding)
        self.width = self.kernel.facts("width", 1)[0][0].number
        self.offsets = -1, -self.width, 1, self.width
        self.ring = 0b111 | 0b101 << self.width | 0b111 << 2 * self.width
        self.backwards = 1, self.width, -1, -self.width
        static = "walkable", "inside", "holds", "target", "start_box", "start_man"
        bitboards = self.rule([], *(f"{name}(_)" for name in static))()
        self.floor, self.inside, self.holds, self.goals, boxes, man = bitboards
        self.inside &= self.floor
        self.reach = self.rule([MAN, VACANT], REACH)
        self.pushes = self.rule([BOXES, REACH, VACANT], *each_way("push(now,{},_)"))
        self.pulls = self.rule([BOXES, REACH, VACANT], *each_way("pull(now,{},_)"))
        frozen = self.rule([BOXES], "deadlock(now,frozen,_)")
        self.frozen = functools.lru_cache(REMEMBERED)(frozen)
        # Under a user's deadlock rules: whether any rule fires, given the boxes and the reach.
        self.is_dead = self.rule([BOXES, MAN], "dead(now)") if game.own_deadlocks else None
        self.start: Position = boxes, self.reach(man, self.floor ^ boxes)

    def rule(self, inputs: Sequence[str], *outputs: str | Sum) -> Callable[..., Any]:
        return function(self.kernel, Signature(inputs, outputs))

    def worthwhile(self, boxes: int, reach: int) -> Moves:
        """Pushes among which a shortest solution starts, if there is one."""
        pushes: Moves = self.pushes(boxes, reach, self.floor ^ boxes)
        return pushes

    def reach_after(self, reach: int, man: int, end: int, boxes: int) -> int:
        """Once a box has moved to `end`. Only for speed, the flood starts from the old `reach`
        where the box cannot have cut it: outside it, or with vacant floor all round."""
        vacant, ring = self.floor ^ boxes, self.ring << number(end) >> self.width + 1
        is_uncut = not end & reach or ring & vacant == ring
        area: int = self.reach(man | reach & vacant if is_uncut else man, vacant)
        return area

    def ends(self) -> list[Position]:
        """The solved positions: the player may finish in any of the areas between the goals."""
        ends = [(self.goals, area) for area in self.areas(self.floor ^ self.goals)]
        return [end for end in ends if not self.condemns(end)]

    def condemns(self, position: Position) -> bool:
        return bool(self.is_dead and self.is_dead(*position))

    def areas(self, vacant: int) -> Iterator[int]:
        vacant &= self.inside
        while vacant:
            area = self.reach(vacant & -vacant, vacant)
            yield area
            vacant ^= area

    def cell(self, square: int) -> Cell:
        return divmod(number(square), self.width)

    def carries(self) -> Iterator[tuple[int, int, int]]:
        """The table `carry/3`, with each direction as its index."""
        for arguments in self.kernel.fact_texts("carry"):
            direction, before, after = arguments.split(",")
            yield DIRECTIONS.index(direction), int(before), int(after)
