"""Runs the bounded planner with a growing horizon."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing

import clorm

from pyclingo_glue.core.clues import has_answer, literal_of
from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.horizon import at_first_horizon, horizons
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Incomplete
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.sokoban.level import BoxPush, Level, beside
from pyclingo_glue.kinds.sokoban.plan import Plan, refuse_illegal_pushes
from pyclingo_glue.kinds.sokoban.predicates import Move, Push, one_a_step
from pyclingo_glue.kinds.sokoban.shortcuts import PATHS, PLANNER, own_deadlocks

DEFAULT_HORIZON = 20
FIRST_HORIZON = 4
DOUBT_HORIZON = 13
"""With no plan of this length, it is worth asking the deadlock rules."""
MAX_HORIZON = 500
GROWTH = 1.4
CONFLICTS_A_STEP = 6000
"""To refute a horizon that is just too short costs far more than to find a plan in a longer one."""

Facts = Sequence[clorm.Predicate]


def program(
    facts: Facts, options: Options, horizon: int, single: bool, conflicts: int | None = None
) -> Program:
    """`single`: a step is one push, as it is anyway where a user's rules have to see each."""
    constants = {"horizon": horizon}
    if single or not (options.allows(PATHS) or options.encoding):
        constants["single"] = 1
    limit = [f"--solve-limit={conflicts}"] if conflicts else []
    files = [PLANNER, *own_deadlocks(options.encodings)]
    return Program(files, facts, constants, limit, ["--configuration=jumpy"])


def plans(level: Level, facts: Facts, run: Run) -> Generator[Plan, None, Incomplete | None]:
    """The plans of the first horizon that has any. There may always be longer ones, so only a
    deadlock rule can prove that there is none."""
    options = run.options
    last = MAX_HORIZON if options.depth is None else options.depth
    tried = list(horizons(0, last) if options.optimal else horizons(FIRST_HORIZON, last, GROWTH))

    def may_give_up(horizon: int) -> bool:
        return not options.optimal and horizon < last

    def within(horizon: int) -> Iterator[Plan]:
        conflicts = CONFLICTS_A_STEP * horizon if may_give_up(horizon) else None
        return _plans(level, program(facts, options, horizon, options.optimal, conflicts), run)

    short = [horizon for horizon in tried if horizon <= DOUBT_HORIZON]
    found = yield from at_first_horizon(run, short, within, may_give_up)
    if found is None:
        if findings(options.encodings, "sokoban/explain.lp", facts)["deadlock"]:
            return None
        found = yield from at_first_horizon(run, tried[len(short) :], within, may_give_up)
    if found is None:
        raise Undecided(f"no plan within {plural(last, 'step')}")
    return Incomplete(f"no other plan within {plural(found, 'step')}")


def fewest_pushes(level: Level, facts: Facts, run: Run, limit: int) -> Plan | None:
    """A shortest solution, or None if none has fewer than `limit` pushes."""

    def within(horizon: int) -> Iterator[Plan]:
        return _plans(level, program(facts, run.options, horizon, single=True), run)

    with closing(at_first_horizon(run, range(limit), within)) as found:
        return next(found, None)


def allows(level: Level, facts: Facts, answer: Facts, run: Run) -> bool:
    """Whether the rules in play have the answer's moves or pushes for a plan, one push a step."""
    moves = "".join(atom.direction[0] for atom in answer if isinstance(atom, Move))
    pushes = [*level.pushes_in(moves), *in_order([a for a in answer if isinstance(a, Push)])]
    control = run.ground(program(facts, run.options, len(pushes), single=True))
    return has_answer(control, [literal_of(control, push.raw) for push in one_a_step(pushes)])


def in_order(plan: Sequence[Push]) -> Iterator[BoxPush]:
    """The pushes of a plan, step by step and path by path."""
    letters = {(push.step, (push.row, push.column)): push.direction[0] for push in plan}
    entered = {(step, beside(box, letter)) for (step, box), letter in letters.items()}
    for step, box in sorted(letters.keys() - entered):
        while letter := letters.pop((step, box), None):
            yield box, letter
            box = beside(box, letter)


def _plans(level: Level, program: Program, run: Run) -> Iterator[Plan]:
    """Under `--optimal`, every shorter horizon has been refuted before."""
    is_proof = run.options.optimal and not run.options.encoding  # hers may leave out plans
    least = int(program.constants["horizon"]) if is_proof else None
    seen = set()
    for atoms in run.answers(run.ground(program), [Push]):
        pushes = list(in_order(atoms))
        refuse_illegal_pushes(level, pushes, run.options)
        plan = Plan.walking(level, pushes, least)
        if plan.moves not in seen:  # steps may share out the same pushes in several ways
            seen.add(plan.moves)
            yield plan
