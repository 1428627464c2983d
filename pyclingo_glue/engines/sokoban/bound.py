"""A lower bound on the pushes that remain: the cheapest way to give each box a goal of its own."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from pyclingo_glue.core.kernel import bits
from pyclingo_glue.engines.sokoban.engine import Engine, number

UNREACHABLE = 10**6
ANY_SIDE = -1
SPOTS = 4
"""A square has this many spots in `sides.lp`, for the parts of the level that a box keeps apart."""

Costs = Callable[[int, int], Sequence[int]]
"""For the player's side of a box and the number of its square: the pushes to each destination."""


class Distances:
    """Shortest paths of a lone box in the grounder's table `carry/3`."""

    def __init__(self, engine: Engine) -> None:
        self._spots = range(SPOTS * (engine.floor | engine.goals).bit_length())
        self._onward: list[list[int]] = [[] for _ in self._spots]
        self._back: list[list[int]] = [[] for _ in self._spots]
        self._landing: dict[tuple[int, int], int] = {}
        for side, before, after in engine.carries():
            self._onward[before].append(after)
            self._back[after].append(before)
            self._landing[side, after // SPOTS] = after

    def costs(self, destinations: Sequence[int], onward: bool) -> Costs:
        """A destination is the nearest of some squares. `onward` measures from it, not to it."""
        measured = [self._measure(squares, onward) for squares in destinations]

        @functools.cache
        def costs(side: int, square: int) -> list[int]:
            if side == ANY_SIDE:
                return [min(each[SPOTS * square : SPOTS * (square + 1)]) for each in measured]
            return [each[self._landing[side, square]] for each in measured]

        return costs

    def _measure(self, squares: int, onward: bool) -> list[int]:
        graph, found = self._onward if onward else self._back, [UNREACHABLE] * len(self._spots)
        queue = [SPOTS * number(box) + part for box in bits(squares) for part in range(SPOTS)]
        for spot in queue:
            found[spot] = 0
        for spot in queue:
            for neighbour in graph[spot]:
                if found[neighbour] == UNREACHABLE:
                    found[neighbour] = found[spot] + 1
                    queue.append(neighbour)
        return found


class Assignment(NamedTuple):
    """For each destination its box, that box's costs, and the price that proves the total least."""

    total: int
    boxes: list[int]
    costs: list[Sequence[int]]
    prices: list[int]

    @classmethod
    def of(cls, boxes: int, costs: Costs) -> Self:
        count = boxes.bit_count()
        assignment = cls(0, [0] * count, [[0] * count] * count, [0] * count)
        for box in bits(boxes):
            assignment = assignment.moved(0, box, costs(ANY_SIDE, number(box)))
        return assignment

    def moved(self, old: int, new: int, row: Sequence[int]) -> Self:
        """After one box has moved: a single augmenting path of the Hungarian method."""
        total, boxes, costs, prices = self
        boxes, costs, vacated = boxes[:], costs[:], boxes.index(old)
        slack = [cost - price for cost, price in zip(row, prices, strict=True)]
        total += slack[vacated] + prices[vacated] - costs[vacated][vacated]
        if slack[vacated] > min(slack):
            prices, direct = prices[:], slack[vacated]
            todo, done, came_from = list(range(len(row))), [], {}
            while (nearest := min(todo, key=slack.__getitem__)) != vacated:
                todo.remove(nearest)
                done.append(nearest)
                rival = costs[nearest]
                base = slack[nearest] - rival[nearest] + prices[nearest]
                for other in todo:
                    if (through := base + rival[other] - prices[other]) < slack[other]:
                        slack[other], came_from[other] = through, nearest
            total += slack[vacated] - direct
            for place in done:
                prices[place] += slack[place] - slack[vacated]
            while vacated in came_from:
                source = came_from[vacated]
                boxes[vacated], costs[vacated], vacated = boxes[source], costs[source], source
        boxes[vacated], costs[vacated] = new, row
        return type(self)(total, boxes, costs, prices)
