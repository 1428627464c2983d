"""The packing order of `packing.lp`, found by a short search backwards from the goals."""

from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from pyclingo_glue.engines.sokoban.bound import ANY_SIDE, UNREACHABLE, Distances
from pyclingo_glue.engines.sokoban.engine import Position
from pyclingo_glue.engines.sokoban.slides import Slides
from pyclingo_glue.engines.sokoban.stepwise import Tree, ancestry

MAX_POSITIONS = 400


class Stage(NamedTuple):
    """Once `placed` holds boxes, `wanted` is to be filled: with goals, or to park a box."""

    placed: int
    wanted: int
    done: int
    """How many squares were wanted before."""
    in_plan: int
    distance: list[int]
    """From each square, by its number, to the nearest wanted one; 0 if there is no way."""


def stages(slides: Slides, distances: Distances) -> list[Stage]:
    """The last stage first."""
    engine = slides.engine
    in_plan = engine.rule(["placed(now,_)", "wanted(now,_)", "next(now,_)"], "in_plan(now,_)")
    steps = [(before, after & ~before) for before, after in pairwise(_milestones(slides))]
    found, done = list[Stage](), 0
    for (placed, wanted), following in zip(steps, [*steps[1:], None], strict=True):
        squares = in_plan(placed, wanted, following[1]) if following else in_plan(placed, 0, wanted)
        costs = distances.costs([wanted], onward=False)
        distance = [costs(ANY_SIDE, n)[0] % UNREACHABLE for n in range(engine.floor.bit_length())]
        found.insert(0, Stage(placed, wanted, done, squares, distance))
        done += wanted.bit_count()
    return found


def _milestones(slides: Slides) -> list[int]:
    """Sets of boxes, from none to the goals. All that can go at once do; if none can, one is
    pulled aside. Boxes that start on goals stay for as long as they can."""
    engine, ticks = slides.engine, count()
    removable = engine.rule(["trail(now,_)"], "removable(now)")
    tree: Tree = {}
    queue: list[tuple[tuple[int, int, int], int, Position, Position | None]] = []

    def add(position: Position, parent: Position | None, parkings: int) -> None:
        rank = position[0].bit_count(), parkings, -position[1].bit_count()
        heappush(queue, (rank, next(ticks), position, parent))

    def unfinished(position: Position) -> int:
        return position[0] & ~engine.start[0]

    for end in engine.ends():
        add(end, None, 0)
    while queue and len(tree) < MAX_POSITIONS:
        (_, parkings, _), _, position, parent = heappop(queue)
        if position in tree:
            continue
        tree[position] = parent
        if not unfinished(position):
            break
        boxes, reach = position
        pulls = engine.pulls(boxes, reach, engine.floor ^ boxes)
        options = {box: stops for box, _, stops in slides.of(boxes, reach, pulls, pulling=True)}
        going = sum(box for box in options if removable(sum({box, *dict(options[box])})))
        if going := going & unfinished(position) or going:
            add((boxes ^ going, engine.reach(reach, engine.floor ^ boxes ^ going)), position, 0)
            continue
        for box, stops in options.items():
            for square, man in stops:
                add((boxes ^ box | square, man), position, parkings + 1)
    furthest = min(tree, key=lambda position: unfinished(position).bit_count())
    return [0, *(boxes for boxes, _ in ancestry(tree, furthest) if boxes)]
