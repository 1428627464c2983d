"""Which of clingo and the exact-cover search gets a job, and for how long.

The search's time can be estimated, and clingo's cannot. So clingo, which may see at once why there
is no solution, gets a small share of that estimate first.
"""

import copy
import dataclasses
import math
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from pyclingo_glue.core.errors import InputError, LimitReached
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.compiling import may_compile, starting_up
from pyclingo_glue.engines.exact_cover import loading
from pyclingo_glue.engines.exact_cover.layout import Plan, bytes_needed
from pyclingo_glue.engines.exact_cover.planning import HOPELESS_SECONDS, Cover, Estimate
from pyclingo_glue.engines.exact_cover.tables import Tables

COMPILING = "compiling the exact-cover search, which takes some seconds, once"
LEAVE_OUT = "leave out --method search, --resume and --scheduler"
COMPILE_SECONDS = 4.0
WORTH_COMPILING_SECONDS = 0.3
CLINGOS_SHARE = 0.04
LEAST_SHARE_SECONDS = 0.2
"""In less, clingo could hardly ground."""
SECONDS_A_MODEL = 5e-5
"""If solutions come faster than this, clingo could not even list them in the search's time."""
WALL_SECONDS_A_CPU_SECOND = 10
"""At most, on a busy machine."""
MANY_MODELS = 1000
MOST_BYTES = 2**29

Answer = TypeVar("Answer")


class Prepared(NamedTuple):
    cover: Cover
    plan: Plan
    estimate: Estimate


def prepare(
    run: Run, program: Program, *, listing: bool, use_motions: bool, is_forced: bool
) -> Prepared | None:
    """None if only clingo can do it."""
    with run.clock("ground_seconds"):
        try:
            tables = Tables.of(dataclasses.replace(program, files=run.options.encodings), listing)
            if tables is None or bytes_needed(tables) > MOST_BYTES:
                if is_forced:
                    why = "its tables would be too large" if tables else "this file says unsuited"
                    raise InputError(f"only clingo can take this instance, as {why}; {LEAVE_OUT}")
                return None
            if listing and run.options.seed is not None:
                tables.shuffle(run.options.seed)
            if not use_motions:
                tables.motions = []
            with starting_up(run):
                functions = loading.functions(lambda: run.note(COMPILING))
            cover = Cover(tables, functions)
        except InputError as error:
            error.file = error.file or run.options.encodings.rules(*program.encodings)[0].file
            raise
    with run.clock("solve_seconds"):
        wanted = run.options.models if listing and run.options.models else math.inf
        return Prepared(cover, *cover.best_plan(wanted, run.options.time_limit or math.inf))


def wait_for_compiler(run: Run) -> float:
    """How long clingo may try before the search is worth loading; infinite if it never is."""
    with starting_up(run):
        if loading.is_compiled():
            return 0
    has_time = may_compile() and run.remaining() > 2 * COMPILE_SECONDS
    return WORTH_COMPILING_SECONDS if has_time else math.inf


def clingos_share(estimate: Estimate, wanted: float, run: Run) -> float:
    """In seconds, when that many solutions are wanted; infinite if the search stands no chance."""
    is_dense = estimate.seconds < SECONDS_A_MODEL * estimate.solutions
    if is_dense and wanted >= MANY_MODELS:
        return 0
    seconds = estimate.seconds / run.options.threads
    if seconds > min(4 * run.remaining(), HOPELESS_SECONDS):
        return math.inf
    return seconds * CLINGOS_SHARE if seconds * CLINGOS_SHARE >= LEAST_SHARE_SECONDS else 0


def within(seconds: float, run: Run, attempt: Callable[[Run], Answer]) -> Answer | None:
    """What an attempt gives in that time, if anything."""
    if not seconds:
        return None
    brief = copy.copy(run)
    # CPU time, so that a busy machine gives the same answer; unless the job's own limit is near.
    clock = "cpu" if run.remaining() > WALL_SECONDS_A_CPU_SECOND * seconds else run.options.clock
    limit = max(min(seconds, run.remaining()), 1e-9)
    brief.options = run.options.changed(time_limit=limit, clock=clock)
    brief.started, brief.is_trial = brief.now(), True
    try:
        return attempt(brief)
    except LimitReached:
        run.check_time()
        return None
