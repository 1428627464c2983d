"""Which solver suits the options and the rules in play: the search, or the planner."""

from collections.abc import Generator, Sequence

import clorm

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.results import Incomplete
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.sokoban import planner, searching, spares
from pyclingo_glue.kinds.sokoban.level import Level
from pyclingo_glue.kinds.sokoban.plan import Plan
from pyclingo_glue.kinds.sokoban.predicates import SpareBox, SpareGoals
from pyclingo_glue.kinds.sokoban.shortcuts import (
    FOR_EXPLAIN_ALONE,
    PLANNER,
    SEARCH,
    refuse_other_walks,
)


def plans(
    level: Level, facts: Sequence[clorm.Predicate], run: Run
) -> Generator[Plan, None, Incomplete | None]:
    options, encodings = run.options, run.options.encodings
    refuse_other_walks(encodings)
    for name in encodings.edited(*FOR_EXPLAIN_ALONE, "sokoban/explain.lp"):
        run.note(f"only explain reads {name}; all solvers read sokoban/deadlocks/own.lp")
    spare = {SpareGoals, SpareBox} & set(map(type, facts))
    if options.metric == "moves" or options.improve is not None:
        if spare:
            raise InputError("improve and --metric moves need a level without spare goals or boxes")
        if options.method == "planner" or _planner_needed_by(run):
            raise InputError("improve and --metric moves need the search, not the planner")
    if spare == {SpareGoals} and spares.suits_the_search(level, options):
        return spares.plans(level, run)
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
