"""Runs the searches in turns, and turns the positions that they find into pushes."""

import gc
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, cycle, islice, pairwise, repeat

from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.kernel import bits
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.sokoban.bound import Assignment, Distances
from pyclingo_glue.kinds.sokoban.corrals import CorralEngine
from pyclingo_glue.kinds.sokoban.engine import DIRECTIONS, Engine, Position, steps
from pyclingo_glue.kinds.sokoban.features import FeatureSearch
from pyclingo_glue.kinds.sokoban.level import BoxPush, Level
from pyclingo_glue.kinds.sokoban.plan import Plan
from pyclingo_glue.kinds.sokoban.stepwise import Search, Stepwise, ancestry

EVEN_SHARE_BITS = 33
"""With about 2**33 ways to place the boxes, single pushes get as much effort as whole-box moves.
In larger levels they stand little chance, but only they can prove that there is no solution."""


def plans(level: Level, run: Run) -> Iterator[Plan]:
    """One solution, or none if there is none."""
    if plan := any_solution(level, run):
        if run.options.optimal and plan.pushes and not plan.optimal:
            run.offer(plan)
            shorter = fewest_pushes(level, run, plan.pushes)
            plan = shorter or plan.model_copy(update={"optimal": True})
        yield plan
        raise Undecided("the search finds one solution")


@contextmanager
def _undisturbed() -> Iterator[None]:
    """The cycle collector would go through millions of positions again and again, in vain."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_undisturbed()
def any_solution(level: Level, run: Run, turns: int | None = None) -> Plan | None:
    """None if there is none. With `turns`, it gives up by raising `Undecided`."""
    with run.clock("ground_seconds"):
        engine = Engine(level)
        distances = Distances(engine)
    forward, backward = Stepwise(engine, distances), Stepwise(engine, distances, True)
    stepwise = cycle([forward.greedy(backward.tree), backward.greedy(forward.tree)])
    trees = [forward.tree]

    def schedule() -> Iterator[Search]:
        yield from islice(stepwise, _quick_turns(forward.first))
        with run.clock("ground_seconds"):
            forward.engine = CorralEngine(level)
            features = FeatureSearch(forward.engine, distances)
        trees.append(features.tree)
        whole_boxes = chain(features.search(backward.tree), repeat(None))
        placings = math.comb(engine.holds.bit_count(), len(level.boxes))
        share = min(4, (EVEN_SHARE_BITS / placings.bit_length()) ** 7)
        while True:
            yield whole_boxes
            due = share * features.effort
            while features.is_spent or len(forward.tree) + len(backward.tree) < due:
                yield next(stepwise)

    is_solved = engine.start in backward.tree
    if not (meeting := engine.start if is_solved else _race(islice(schedule(), turns), run)):
        return None
    tree = next(tree for tree in trees if meeting in tree)
    line = ancestry(tree, meeting)[::-1] + ancestry(backward.tree, meeting)[1:]
    return Plan.walking(level, _pushes(engine, line), least=forward.first.total)


@_undisturbed()
def fewest_pushes(level: Level, run: Run, limit: int, turns: int | None = None) -> Plan | None:
    """A shortest solution, or None if none has fewer than `limit` pushes. It runs A* from each
    end: one is often far easier than the other."""
    with run.clock("ground_seconds"):
        engine = Engine(level)
        distances = Distances(engine)
        forward, backward = Stepwise(engine, distances), Stepwise(engine, distances, True)
        if forward.first.total >= limit:
            return None
        forward.engine = CorralEngine(level)
    onward = forward.shortest(backward.roots, limit)
    back = backward.shortest(forward.roots, limit)
    if (end := _race(islice(cycle([onward, back, back]), turns), run)) is None:
        return None
    is_backward = end == engine.start
    line = ancestry(backward.tree, end) if is_backward else ancestry(forward.tree, end)[::-1]
    return Plan.walking(level, _pushes(engine, line), least=len(line) - 1)


def _quick_turns(bound: Assignment) -> int:
    """Enough for most small levels, and for a wide one with nothing in the way. Only after these
    are the stronger rules lifted."""
    return max(6000 // len(bound.boxes), 3 * bound.total)


def _race(turns: Iterable[Search], run: Run) -> Position | None:
    """The first position that a search yields, or None as soon as one is exhausted."""
    taken = 0
    try:
        with run.clock("solve_seconds"):
            for taken, search in enumerate(turns, 1):
                if position := next(search):
                    return position
                if not taken % 16:
                    run.check_time()
    except StopIteration:
        return None
    finally:
        run.add("positions", taken)
    raise Undecided("the search was cut short")


def _pushes(engine: Engine, line: list[Position]) -> list[BoxPush]:
    return [push for before, after in pairwise(line) for push in _between(engine, before, after)]


def _between(engine: Engine, before: Position, after: Position) -> list[BoxPush]:
    """The fewest pushes of one box that lead from one position to the next."""
    for mover in bits(before[0] & ~after[0] or before[0]):  # it may come back to where it was
        others, paths = before[0] ^ mover, {before: list[BoxPush]()}
        for boxes, reach in (queue := [before]):
            pushes = engine.pushes(boxes ^ others, reach, engine.floor ^ boxes)
            for side, box, end in steps(pushes, engine.offsets):
                following = others | end, engine.reach_after(reach, box, end, others | end)
                path = [*paths[boxes, reach], (engine.cell(box), DIRECTIONS[side][0])]
                if following == after:
                    return path
                if paths.setdefault(following, path) is path:
                    queue.append(following)
    raise AssertionError("the positions of a line are one box's move apart")
