"""Feature-space search with whole-box moves, after Shoham and Schaeffer's FESS.

Positions are sorted into cells by their features, and the cells take turns, so that progress of
any sort is followed up. In a cell the position goes first that took the fewest unadvised moves.
The search leaves moves out: it finds solutions, and never proves that there is none.
"""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from itertools import count
from operator import le

from pyclingo_glue.core.kernel import Sum, bits
from pyclingo_glue.engines.sokoban import packing
from pyclingo_glue.engines.sokoban.bound import Distances
from pyclingo_glue.engines.sokoban.corrals import CorralEngine
from pyclingo_glue.engines.sokoban.engine import (
    BOXES,
    REACH,
    VACANT,
    Moves,
    Position,
    each_way,
    number,
)
from pyclingo_glue.engines.sokoban.slides import Slides
from pyclingo_glue.engines.sokoban.stepwise import Search, Tree

ROUNDS_A_SWEEP = 3
"""Every third round all cells take a turn; in the others, only those that no other one beats."""

Features = tuple[int, int, int, int, int, int]
"""Less is better in each. They are, in their order of importance:"""
ASTRAY, UNPACKED, AREAS, DOORS, SHADED, DISTANCE = range(6)

Cell = tuple[int, ...]
Candidate = tuple[Features, Position]
Entry = tuple[int, Features, int, Position, Position | None]


class FeatureSearch:
    def __init__(self, engine: CorralEngine, distances: Distances) -> None:
        self.engine, self.slides = engine, Slides(engine)
        self.tree: Tree = {}
        self.is_spent = False
        self.effort = 0
        """How many moves it has looked at."""
        self.stages = packing.stages(self.slides, distances)
        self.planned = sum({box for stage in self.stages for box in bits(stage.wanted)})
        counted = (Sum({f"{name}(now,_)": 1}) for name in ("astray", "packed", "in_door"))
        self.counts = engine.rule([BOXES, "wanted(now,_)", "in_plan(now,_)"], *counted)
        self.better = engine.rule([BOXES, REACH, VACANT], *each_way("better(now,{},_)"))
        shaded = engine.rule([BOXES], "shaded(now,_)")
        shadows = {square: shaded(square) for square in bits(engine.inside & ~engine.goals)}
        self.shadows = {square: shadow for square, shadow in shadows.items() if shadow}
        self.shading = sum(self.shadows)

    def search(self, wanted: Container[Position]) -> Search:
        start, ticks = self.engine.start, count()
        first = self._features(start)
        cells: dict[Cell, list[Entry]] = {first[:DOORS]: [(0, first, 0, start, None)]}
        for cell in _turns(cells):
            queue = cells[cell]
            while queue:
                weight, _, _, position, parent = heappop(queue)
                if position not in self.tree:
                    self.tree[position] = parent
                    if any(pushes := self._pushes(*position)):
                        break
            else:
                continue
            features = self._features(position)
            candidates = sorted(self._candidates(position, features, pushes))
            advised = set(self._advice(position, features, candidates))
            # A step back stays in its cell, and does not earn a turn of its own.
            queue = cells.setdefault(min(cell, features[:DOORS]), [])
            for ranking, after in candidates:
                if after in wanted:
                    self.tree[after] = position
                    yield after
                unadvised = weight + (after not in advised)
                heappush(queue, (unadvised, ranking, next(ticks), after, position))
            yield None
        self.is_spent = True

    def _pushes(self, boxes: int, reach: int) -> Moves:
        """Where it is better to push some box, no other is tried."""
        pushes = self.engine.worthwhile(boxes, reach)
        better = self.better(boxes, reach, self.engine.floor ^ boxes)
        movers = better[0] | better[1] | better[2] | better[3]
        fewer = [each & movers for each in pushes]
        return fewer if any(fewer) else pushes

    def _advice(
        self, position: Position, now: Features, candidates: list[Candidate]
    ) -> Iterator[Position]:
        """For each feature the best move that improves it, and the best that opens a room."""
        shut = self.engine.inside & ~(position[0] | position[1])
        calm = [(f, after) for f, after in candidates if f[AREAS] <= now[AREAS]]
        steady = [(f, after) for f, after in calm if f[UNPACKED] <= now[UNPACKED]]
        joining = sorted(calm, key=lambda candidate: candidate[0][AREAS])
        for proposals in (
            (after for f, after in candidates if f[UNPACKED] < now[UNPACKED]),
            (after for f, after in joining if f[AREAS] < now[AREAS]),
            (after for f, after in calm if f[ASTRAY] < now[ASTRAY]),
            (after for f, after in steady if f[DOORS] < now[DOORS]),
            (after for f, after in steady if f[SHADED] < now[SHADED]),
            (after for f, after in candidates if f[UNPACKED] <= now[UNPACKED] and after[1] & shut),
        ):
            for after in proposals:
                if after[0] == self.engine.goals or any(self.engine.worthwhile(*after)):
                    yield after
                    break

    def _stage(self, boxes: int) -> packing.Stage:
        return next(stage for stage in self.stages if stage.placed & boxes == stage.placed)

    def _features(self, position: Position) -> Features:
        boxes, reach = position
        stage = self._stage(boxes)
        astray, packed, doors = self.counts(boxes, stage.wanted, stage.in_plan)
        areas = 1 + len(list(self.engine.areas(self.engine.floor ^ boxes ^ reach)))
        shaded = sum((self.shadows[box] & boxes).bit_count() for box in bits(boxes & self.shading))
        distance = sum(stage.distance[number(box)] for box in bits(boxes & ~stage.placed))
        return astray, -stage.done - packed, areas, doors, shaded, distance

    def _candidates(self, position: Position, now: Features, pushes: Moves) -> Iterator[Candidate]:
        """Every whole-box move, with its features worked out from those before it."""
        (boxes, reach), stage = position, self._stage(position[0])
        tree, counts, shadows, far = self.tree, self.counts, self.shadows, stage.distance
        for box, area, stops in self.slides.of(boxes, reach, pushes):
            self.effort += len(stops)
            others = boxes ^ box
            areas = now[AREAS] - len(list(self.engine.areas(area ^ reach ^ box)))
            cast = [shadows[other] for other in bits(others & self.shading)]
            shaded = sum((shadow & others).bit_count() for shadow in cast)
            distance = now[DISTANCE] - (0 if box & stage.placed else far[number(box)])
            for end, man in stops:
                moved = others | end
                if (after := (moved, man)) in tree:
                    continue
                new = self._stage(moved) if (box | end) & self.planned else stage
                astray, packed, doors = counts(moved, new.wanted, new.in_plan)
                shade = shaded + (shadows[end] & others).bit_count() if end in shadows else shaded
                for shadow in cast:
                    if shadow & end:
                        shade += 1
                parts = areas + (man | end != area)
                way = distance + far[number(end)]
                yield (astray, -new.done - packed, parts, doors, shade, way), after


def _turns(cells: dict[Cell, list[Entry]]) -> Iterator[Cell]:
    for sweep in count(1):
        if not (waiting := sorted(cell for cell, queue in cells.items() if queue)):
            return
        served: list[Cell] = []
        for cell in waiting:
            if not sweep % ROUNDS_A_SWEEP or not any(all(map(le, each, cell)) for each in served):
                served.append(cell)
        yield from served
