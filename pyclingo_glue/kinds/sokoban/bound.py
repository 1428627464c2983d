"""A lower bound on the pushes that remain: the cheapest way to give each box a goal of its own."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Self

from pyclingo_glue.kinds.sokoban.engine import DIRECTIONS, Engine, bits, number

UNREACHABLE = 10**6
ANY_SIDE = len(DIRECTIONS)

Spot = tuple[int, int]
"""The side of a box that the player is on, and the number of its square."""
Costs = Sequence[int]
"""From one spot to each destination."""


class Distances:
    """Shortest paths of a lone box in the grounder's table `carry/4`."""

    def __init__(self, engine: Engine) -> None:
        self._onward: dict[Spot, list[Spot]] = defaultdict(list)
        self._back: dict[Spot, list[Spot]] = defaultdict(list)
        for before, after in engine.carries():
            self._onward[before].append(after)
            self._back[after].append(before)

    def measure(self, squares: int, onward: bool) -> dict[Spot, int]:
        """The pushes from the nearest of `squares` to each spot, or else from each spot to it."""
        graph = self._onward if onward else self._back
        queue = [(side, number(square)) for square in bits(squares) for side in range(ANY_SIDE)]
        found = dict.fromkeys(queue, 0)
        for spot in queue:
            distance = found[spot]
            found.setdefault((ANY_SIDE, spot[1]), distance)
            for neighbour in graph.get(spot, ()):
                if neighbour not in found:
                    found[neighbour] = distance + 1
                    queue.append(neighbour)
        return found

    def costs(self, squares: int, onward: bool) -> dict[Spot, Costs]:
        """Likewise, for each of `squares`."""
        count = squares.bit_count()
        table: dict[Spot, list[int]] = defaultdict(lambda: [UNREACHABLE] * count)
        for place, square in enumerate(bits(squares)):
            for spot, distance in self.measure(square, onward).items():
                table[spot][place] = distance
        return table  # type: ignore[return-value]


class Assignment(NamedTuple):
    """For each destination its box, that box's costs, and the price that proves the total least."""

    total: int
    boxes: list[int]
    costs: list[Costs]
    prices: list[int]

    @classmethod
    def of(cls, boxes: int, table: dict[Spot, Costs]) -> Self:
        count = boxes.bit_count()
        assignment = cls(0, [0] * count, [[0] * count] * count, [0] * count)
        for box in bits(boxes):
            assignment = assignment.moved(0, box, table[ANY_SIDE, number(box)])
        return assignment

    def moved(self, old: int, new: int, row: Costs) -> Self:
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
