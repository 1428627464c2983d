"""Best-first searches that take one push or one pull at a time, led by the assignment bound."""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from itertools import count

from pyclingo_glue.core.kernel import bits
from pyclingo_glue.engines.sokoban.bound import ANY_SIDE, UNREACHABLE, Assignment, Distances
from pyclingo_glue.engines.sokoban.engine import Engine, Position, number, shifted, steps

Tree = dict[Position, Position | None]
"""The positions that a search has met, each with the one that it came from."""
Search = Iterator[Position | None]
"""Yields None after each expansion, and at last a wanted position. It ends if there is none."""
Step = tuple[Position, int, int, int]
"""A new position, the old and new squares of the box that moved, and the player's side of it."""


def ancestry(tree: Tree, position: Position) -> list[Position]:
    """From a position back to its root."""
    line = [position]
    while parent := tree[line[-1]]:
        line.append(parent)
    return line


class Stepwise:
    """From the start towards the goals, or backwards. Its `engine` may be swapped for a better."""

    def __init__(self, engine: Engine, distances: Distances, backward: bool = False) -> None:
        self.engine = engine
        self.roots = engine.ends() if backward else [engine.start]
        self.tree: Tree = dict.fromkeys(self.roots)
        boxes, homes = (
            (engine.goals, engine.start[0]) if backward else (engine.start[0], engine.goals)
        )
        self.costs = distances.costs(list(bits(homes)), onward=backward)
        self.first = Assignment.of(boxes, self.costs)
        self._moved = self._pulled if backward else self._pushed
        self._successors = self._alive if engine.is_dead else self._moved

    def greedy(self, wanted: Container[Position]) -> Search:
        tree, ticks = self.tree, count()
        queue = [(0, next(ticks), root, self.first) for root in self.roots]
        while queue and self.first.total < UNREACHABLE:
            _, _, position, assignment = heappop(queue)
            for after, box, end, side in self._successors(*position):
                if after not in tree:
                    tree[after] = position
                    if after in wanted:
                        yield after
                    bound = assignment.moved(box, end, self.costs(side, number(end)))
                    if bound.total < UNREACHABLE:
                        heappush(queue, (bound.total, next(ticks), after, bound))
            yield None

    def shortest(self, wanted: Container[Position], limit: int) -> Search:
        """A*: the first wanted position is a nearest one, and nearer than `limit`."""
        tree, ticks, depths = self.tree, count(0, -1), dict.fromkeys(self.roots, 0)
        queue = [(0, 0, next(ticks), root, self.first) for root in self.roots]
        while queue and self.first.total < limit:
            _, height, _, position, assignment = heappop(queue)
            depth = 1 - height
            if depths[position] < -height:
                continue
            if position in wanted:
                yield position
            for after, box, end, side in self._successors(*position):
                if depth < depths.get(after, UNREACHABLE):
                    tree[after], depths[after] = position, depth
                    bound = assignment.moved(box, end, self.costs(side, number(end)))
                    if depth + bound.total < limit:
                        heappush(queue, (depth + bound.total, -depth, next(ticks), after, bound))
            yield None

    def _alive(self, boxes: int, reach: int) -> Iterator[Step]:
        return (step for step in self._moved(boxes, reach) if not self.engine.condemns(step[0]))

    def _pushed(self, boxes: int, reach: int) -> Iterator[Step]:
        engine = self.engine
        for side, box, end in steps(engine.worthwhile(boxes, reach), engine.offsets):
            if not engine.frozen(moved := boxes ^ box ^ end):
                yield (moved, engine.reach_after(reach, box, end, moved)), box, end, side

    def _pulled(self, boxes: int, reach: int) -> Iterator[Step]:
        engine = self.engine
        pulls = engine.pulls(boxes, reach, engine.floor ^ boxes)
        for side, box, end in steps(pulls, engine.backwards):
            moved, man = boxes ^ box ^ end, shifted(end, engine.backwards[side])
            yield (moved, engine.reach_after(reach, man, end, moved)), box, end, ANY_SIDE
