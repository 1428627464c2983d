"""A level with spare goals, as one ordinary level for each choice of the goals to fill."""

import math
from collections.abc import Generator
from dataclasses import replace
from itertools import combinations

from pyclingo_glue.core.options import Options
from pyclingo_glue.core.results import Incomplete
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban.engine import OutOfTurns
from pyclingo_glue.kinds.sokoban import searching
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.plan import Plan

MOST_CHOICES = 500
FIRST_TURNS, GROWTH = 1000, 8


def suits_the_search(level: Level, options: Options) -> bool:
    """For any one solution, under the stock rules."""
    has_own_rules = options.encoding or any(rules.text for rules in options.constraints)
    asks_for_more = options.optimal or options.depth is not None or options.method == "planner"
    if has_own_rules or asks_for_more or options.encodings.edited("sokoban/*"):
        return False
    return math.comb(len(level.goals), len(level.boxes)) <= MOST_CHOICES


def plans(level: Level, run: Run) -> Generator[Plan, None, Incomplete | None]:
    """The choices take ever longer turns, so that a hopeless one cannot hold up the others."""
    stock = {"constraints": (), "encodings": replace(run.options.encodings, left_out=frozenset())}
    run.options = run.options.model_copy(update=stock)
    choices = combinations(sorted(level.goals), len(level.boxes))
    waiting, turns = [replace(level, goals=frozenset(goals)) for goals in choices], FIRST_TURNS
    while waiting:
        for choice in list(waiting):
            try:
                plan = searching.any_solution(choice, run, turns)
            except OutOfTurns:
                continue
            if plan:
                yield Plan(moves=plan.moves, pushes=plan.pushes, optimal=False)
                return searching.ONE_SOLUTION
            waiting.remove(choice)
        turns *= GROWTH
    return None
