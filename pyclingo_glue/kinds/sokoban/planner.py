"""Runs the bounded planner with a growing horizon."""

import math
from collections.abc import Iterator, Sequence

import clorm

from pyclingo_glue.core.errors import LimitReached, Undecided
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.sokoban.level import BoxPush, Level, beside
from pyclingo_glue.kinds.sokoban.plan import Plan
from pyclingo_glue.kinds.sokoban.predicates import Push

DEFAULT_HORIZON = 20
DOUBT_HORIZON = 13
"""With no plan of this length, it is worth asking the deadlock rules."""
MAX_HORIZON = 500
GROWTH = 1.4
CONFLICTS_A_STEP = 6000
"""To refute a horizon that is just too short costs far more than to find a plan in a longer one."""


def program(
    facts: Sequence[clorm.Predicate], horizon: int, optimal: bool, conflicts: int | None = None
) -> Program:
    constants = {"horizon": horizon} | ({"single": 1} if optimal else {})
    options = [f"--solve-limit={conflicts}"] if conflicts else []
    return Program(["sokoban/sokoban.lp"], facts, constants, options, ["--configuration=jumpy"])


def plans(level: Level, facts: Sequence[clorm.Predicate], run: Run) -> Iterator[Plan]:
    """The plans of the first horizon that has any. There may always be longer ones, so it
    ends quietly only if a deadlock rule condemns the level."""
    optimal, seen, is_examined = run.options.optimal, set[str](), False
    last = MAX_HORIZON if run.options.depth is None else run.options.depth
    horizon = 0 if optimal else min(4, last)
    is_proof = optimal and not run.options.has_own_rules
    if optimal and not is_proof:
        run.note("the plan has the fewest steps that your rules allow; the level may need fewer")
    while True:
        conflicts = None if optimal or horizon == last else CONFLICTS_A_STEP * horizon
        run.stats["horizon"] = horizon
        try:
            for atoms in run.answers(
                run.ground(program(facts, horizon, optimal, conflicts)), [Push]
            ):
                plan = Plan.walking(level, in_order(atoms), horizon if is_proof else None)
                if plan.moves not in seen:  # steps may share out the same pushes in several ways
                    seen.add(plan.moves)
                    yield plan
        except Undecided as stop:
            if isinstance(stop, LimitReached) or not conflicts:
                raise
        if not seen and not is_examined and horizon >= min(DOUBT_HORIZON, last):
            is_examined = True
            if findings("sokoban/explain.lp", facts)["deadlock"]:
                return
        if seen or horizon == last:
            raise Undecided(f"no {'other ' * bool(seen)}plan within {plural(horizon, 'step')}")
        horizon = horizon + 1 if optimal else min(math.ceil(horizon * GROWTH), last)


def in_order(plan: Sequence[Push]) -> Iterator[BoxPush]:
    """The pushes of a plan, step by step and path by path."""
    letters = {(push.step, (push.row, push.column)): push.direction[0] for push in plan}
    entered = {(step, beside(box, letter)) for (step, box), letter in letters.items()}
    for step, box in sorted(letters.keys() - entered):
        while letter := letters.pop((step, box), None):
            yield box, letter
            box = beside(box, letter)
