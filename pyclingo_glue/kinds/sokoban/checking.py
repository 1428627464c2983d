"""The replay of `check.lp`, and the claims of a solution that a replay cannot settle."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import clorm

from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.findings import faults_of
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.engines.sokoban.engine import OutOfTurns
from pyclingo_glue.kinds.sokoban import planner, searching
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.notation import read_moves
from pyclingo_glue.kinds.sokoban.plan import Plan
from pyclingo_glue.kinds.sokoban.predicates import Move, numbered
from pyclingo_glue.kinds.sokoban.shortcuts import SEARCH, THEORY

CHECK_TURNS = 1_000_000
"""Without a time limit, how many positions are searched for a solution that beats an optimum."""


def solves(level: Level, moves: str) -> bool:
    replay = Program(["sokoban/check.lp"], [*level.facts(), *numbered(Move, moves)])
    return not faults_of(replay, "problem")


def false_claims(level: Level, facts: Sequence[clorm.Predicate], plan: Plan, run: Run) -> list[str]:
    """For a plan that solves the level. An optimum that stays unproved raises `Undecided`."""
    pushes = len(level.pushes_in(read_moves(plan.moves)))
    if plan.pushes not in (None, pushes):
        return [f"it has {plural(pushes, 'push', 'pushes')}, not {plan.pushes}"]
    faults = _fewer_moves(level, plan, run) if plan.fewest_moves else []
    if faults or not plan.optimal:
        return faults
    with _proving("optimal"):
        if run.options.allows(SEARCH):
            shorter = searching.fewest_pushes(level, run, pushes, _turns(run))
        else:
            shorter = planner.fewest_pushes(level, facts, run, pushes)
    return [f"it is not optimal: the fewest is {shorter.pushes}"] if shorter else []


def _fewer_moves(level: Level, plan: Plan, run: Run) -> list[str]:
    if not (run.options.allows(SEARCH) and run.options.allows(THEORY)):
        raise Undecided("the moves solve it, but the fewest cannot be proved under your rules")
    spelt = Plan(moves=level.spelt(read_moves(plan.moves)))
    with _proving("the fewest"):
        best = searching.cheaper(level, run, spelt, "moves", _turns(run)) or spelt
    is_beaten = len(best.moves) < len(spelt.moves)
    return [f"it has not the fewest moves, which are {len(best.moves)}"] if is_beaten else []


@contextmanager
def _proving(claim: str) -> Iterator[None]:
    try:
        yield
    except OutOfTurns:
        unproved = f"the moves solve it, but are not proved {claim}; a time limit searches longer"
        raise Undecided(unproved) from None


def _turns(run: Run) -> int | None:
    return None if run.options.time_limit else CHECK_TURNS
