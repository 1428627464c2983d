"""Asks the search that suits the rules in play, and spells out what it finds."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.kernel import LiftError
from pyclingo_glue.core.results import Incomplete
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban import exhaustive, search
from pyclingo_glue.engines.sokoban.engine import Game, Line
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.plan import Plan, refuse_illegal_pushes
from pyclingo_glue.kinds.sokoban.shortcuts import THEORY, own_deadlocks


def plans(level: Level, run: Run) -> Generator[Plan, None, Incomplete | None]:
    """One solution, or none if there is none."""
    if not (plan := any_solution(level, run)):
        return None
    if run.options.optimal and plan.pushes and not plan.optimal:
        run.offer(plan)
        plan = fewest_pushes(level, run, plan.pushes) or plan.model_copy(update={"optimal": True})
    yield plan
    return Incomplete("the search finds one solution")


def any_solution(level: Level, run: Run, turns: int | None = None) -> Plan | None:
    """None if there is none. With `turns`, it gives up by raising `Undecided`."""
    find = search.any_line if run.options.allows(THEORY) else exhaustive.shortest_line
    with _game(level, run) as game:
        return _plan(level, find(game, run, turns), run)


def fewest_pushes(level: Level, run: Run, limit: int, turns: int | None = None) -> Plan | None:
    """A shortest solution, or None if none has fewer than `limit` pushes."""
    with _game(level, run) as game:
        if run.options.allows(THEORY):
            line = search.shortest_line(game, run, limit, turns)
        else:
            line = exhaustive.shortest_line(game, run, turns)
    return _plan(level, line, run) if line and len(line.pushes) < limit else None


@contextmanager
def _game(level: Level, run: Run) -> Iterator[Game]:
    encodings = run.options.encodings
    own = own_deadlocks(encodings) + encodings.edited("sokoban/kernel.lp", "sokoban/features.lp")
    try:
        yield Game(encodings, tuple(fact.raw for fact in level.facts()), tuple(own))
    except LiftError as error:
        edited = ", ".join(encodings.edited("sokoban/*"))
        cause = f"the search cannot follow your {edited}; try --method planner: {error}"
        raise InputError(cause) from None


def _plan(level: Level, line: Line | None, run: Run) -> Plan | None:
    if line is None:
        return None
    refuse_illegal_pushes(level, line.pushes, run.options)
    return Plan.walking(level, line.pushes, line.least)
