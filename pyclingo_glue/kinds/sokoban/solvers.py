"""Which solver suits the options and the rules in play: the search, or the planner."""

import math
from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import combinations

import clorm

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.results import Incomplete
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban.engine import OutOfTurns
from pyclingo_glue.kinds.sokoban import planner, searching
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.plan import Plan
from pyclingo_glue.kinds.sokoban.predicates import SpareBox, SpareGoals
from pyclingo_glue.kinds.sokoban.shortcuts import (
    FOR_EXPLAIN_ALONE,
    PLANNER,
    SEARCH,
    refuse_other_walks,
)

MOST_CHOICES = 500
FIRST_TURNS, GROWTH = 1000, 8


def plans(
    level: Level, facts: Sequence[clorm.Predicate], run: Run
) -> Generator[Plan, None, Incomplete | None]:
    options, encodings = run.options, run.options.encodings
    refuse_other_walks(encodings)
    for name in encodings.edited(*FOR_EXPLAIN_ALONE, "sokoban/explain.lp"):
        run.note(f"only explain reads {name}; all solvers read sokoban/deadlocks/own.lp")
    spare = {SpareGoals, SpareBox} & set(map(type, facts))
    counts_moves = options.metric == "moves" or (options.optimal and options.metric)
    if counts_moves or options.improve is not None:
        if spare:
            raise InputError("improve and --metric need a level without spare goals or boxes")
        if options.method == "planner" or _planner_needed_by(run):
            raise InputError("improve and --metric need the search, not the planner")
    if spare == {SpareGoals} and _has_few_choices(level, options):
        return _plans_by_choice(level, run)
    cause = "these spare goals or boxes need" if spare else _planner_needed_by(run)
    if cause and options.method == "search":
        raise InputError(f"{cause} --method planner")
    if cause or options.method == "planner":
        return planner.plans(level, facts, run)
    return searching.plans(level, run)


def _planner_needed_by(run: Run) -> str | None:
    if run.options.encodings.edited(PLANNER):
        return f"your {PLANNER} needs"
    if not run.options.allows(SEARCH) or run.options.depth is not None:
        return "your own rules and --depth need"
    return None


def _has_few_choices(level: Level, options: Options) -> bool:
    """Whether the search suits a level with spare goals: for any one solution, by our rules."""
    has_own_rules = options.encoding or any(rules.text for rules in options.constraints)
    asks_for_more = options.optimal or options.depth is not None or options.method == "planner"
    if has_own_rules or asks_for_more or options.encodings.edited("sokoban/*"):
        return False
    return math.comb(len(level.goals), len(level.boxes)) <= MOST_CHOICES


def _plans_by_choice(level: Level, run: Run) -> Generator[Plan, None, Incomplete | None]:
    """A level with spare goals, as one ordinary level for each choice of the goals to fill.

    The choices take ever longer turns, so that a hopeless one cannot hold up the others."""
    whole = replace(run.options.encodings, left_out=frozenset())
    run.options = run.options.changed(constraints=(), encodings=whole)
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
