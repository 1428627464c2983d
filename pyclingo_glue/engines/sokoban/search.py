"""Runs the searches in turns, and turns the positions that they find into pushes."""

import gc
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, cycle, islice, pairwise, repeat

from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.kernel import bits
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban.bound import Assignment, Distances
from pyclingo_glue.engines.sokoban.corrals import CorralEngine
from pyclingo_glue.engines.sokoban.engine import (
    DIRECTIONS,
    BoxPush,
    Engine,
    Game,
    Line,
    Position,
    steps,
)
from pyclingo_glue.engines.sokoban.features import FeatureSearch
from pyclingo_glue.engines.sokoban.stepwise import Search, Stepwise, ancestry

EVEN_SHARE_BITS = 33
"""With about 2**33 ways to place the boxes, single pushes get as much effort as whole-box moves.
In larger levels they stand little chance, but only they can prove that there is no solution."""
SHARE_FALLOFF = 7
"""The power by which their share shrinks with those bits: a tenth at 46, a hundredth at 64."""
MAX_SHARE = 4
QUICK_BOX_TURNS = 6000
"""Turns times boxes that the first stage gets, since a turn costs time for each box."""
TURNS_A_TIME_CHECK = 16


@contextmanager
def _undisturbed() -> Iterator[None]:
    """The cycle collector would go through millions of positions again and again, in vain."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_undisturbed()
def any_line(game: Game, run: Run, turns: int | None = None) -> Line | None:
    """None if there is none. With `turns`, it gives up by raising `Undecided`."""
    with run.clock("ground_seconds"):
        engine = Engine(game)
        distances = Distances(engine)
    if engine.condemns(engine.start):
        return None
    forward, backward = Stepwise(engine, distances), Stepwise(engine, distances, backward=True)
    stepwise = cycle([forward.greedy(backward.tree), backward.greedy(forward.tree)])
    trees = [forward.tree]

    def schedule() -> Iterator[Search]:
        yield from islice(stepwise, _quick_turns(forward.first))
        with run.clock("ground_seconds"):
            corrals = CorralEngine(game)
            features = FeatureSearch(corrals, distances)
        if not game.own_deadlocks:  # corrals reorder pushes, past positions that those may condemn
            forward.engine = corrals
        trees.append(features.tree)
        whole_boxes = chain(features.search(backward.tree), repeat(None))
        placings = math.comb(engine.holds.bit_count(), engine.goals.bit_count())
        share = min(MAX_SHARE, (EVEN_SHARE_BITS / placings.bit_length()) ** SHARE_FALLOFF)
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
    return Line(_pushes(engine, line), least=forward.first.total)


@_undisturbed()
def shortest_line(game: Game, run: Run, limit: int, turns: int | None = None) -> Line | None:
    """A shortest solution, or None if none has fewer than `limit` pushes. It runs A* from each
    end: one is often far easier than the other."""
    with run.clock("ground_seconds"):
        engine = Engine(game)
        distances = Distances(engine)
        forward, backward = Stepwise(engine, distances), Stepwise(engine, distances, backward=True)
        if forward.first.total >= limit or engine.condemns(engine.start):
            return None
        if not game.own_deadlocks:
            forward.engine = CorralEngine(game)
    onward = forward.shortest(backward.roots, limit)
    back = backward.shortest(forward.roots, limit)
    if (end := _race(islice(cycle([onward, back, back]), turns), run)) is None:
        return None
    is_backward = end == engine.start
    line = ancestry(backward.tree, end) if is_backward else ancestry(forward.tree, end)[::-1]
    return Line(_pushes(engine, line), least=len(line) - 1)


def _quick_turns(bound: Assignment) -> int:
    """Enough for most small levels, and for a wide one with nothing in the way. Only after these
    are the stronger rules lifted."""
    return max(QUICK_BOX_TURNS // len(bound.boxes), 3 * bound.total)


def _race(turns: Iterable[Search], run: Run) -> Position | None:
    """The first position that a search yields, or None as soon as one is exhausted."""
    taken = 0
    try:
        with run.clock("solve_seconds"):
            for taken, search in enumerate(turns, 1):
                if position := next(search):
                    return position
                if not taken % TURNS_A_TIME_CHECK:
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
                if paths.setdefault(following, path) is path and not engine.condemns(following):
                    queue.append(following)
    raise AssertionError("the positions of a line are one box's move apart")
