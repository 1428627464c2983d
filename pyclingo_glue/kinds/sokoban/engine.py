"""The rules of one level as functions on bitboards, lifted from the encodings by the kernel."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pyclingo_glue.core.kernel import Signature, Sum, function, lift
from pyclingo_glue.core.rules import encoding_text
from pyclingo_glue.kinds.sokoban.level import Cell, Level

Position = tuple[int, int]
"""The boxes, and the squares that the player can reach."""
Moves = Sequence[int]
"""For each direction, the boxes that can be pushed that way, or pulled back from it."""

DIRECTIONS = ("left", "up", "right", "down")
BOXES, VACANT, REACH = "box_on(now,_)", "vacant(now,_)", "reach(now,_)"


def number(square: int) -> int:
    """A better key than the word: powers of two have only 61 different hashes."""
    return square.bit_length() - 1


def shifted(word: int, offset: int) -> int:
    return word << offset if offset > 0 else word >> -offset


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

    def __init__(self, level: Level) -> None:
        self.kernel = lift(encoding_text(self.encoding), [fact.raw for fact in level.facts()])
        self.width = self.kernel.facts("width", 1)[0][0].number
        self.offsets = -1, -self.width, 1, self.width
        self.ring = 0b111 | 0b101 << self.width | 0b111 << 2 * self.width
        self.backwards = 1, self.width, -1, -self.width
        static = "walkable", "inside", "holds", "target", "start_box", "start_man"
        words = self.rule([], *(f"{name}(_)" for name in static))()
        self.floor, self.inside, self.holds, self.goals, boxes, man = words
        self.inside &= self.floor
        self.reach = self.rule(["man_on(now,_)", VACANT], REACH)
        self.pushes = self.rule([BOXES, REACH, VACANT], *each_way("push(now,{},_)"))
        self.pulls = self.rule([BOXES, REACH, VACANT], *each_way("pull(now,{},_)"))
        self.frozen = self.rule([BOXES], "deadlock(now,frozen,_)")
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
        return [(self.goals, area) for area in self.areas(self.floor ^ self.goals)]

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
