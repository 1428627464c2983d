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
from pyclingo_glue.kinds.sokoban.notation import count_pushes
from pyclingo_glue.kinds.sokoban.plan import Plan, refuse_illegal_pushes
from pyclingo_glue.kinds.sokoban.shortcuts import THEORY, own_deadlocks

NOT_READ = tuple(f"sokoban/{name}.lp" for name in ("invalid", "check", "view", "explain"))
POLISH_WORK_A_PUSH = 300
MOST_POLISH_WORK = 300_000
MOST_POLISHED_FLOOR = 1024
"""A larger level runs uncompiled, and its walks alone would take longer than the search."""
WIDENING = 3
"""How much more work each round of `improve` gets, after one that has found nothing."""
ONE_SOLUTION = Incomplete("the search finds one solution")


def plans(level: Level, run: Run) -> Generator[Plan, None, Incomplete | None]:
    """One solution, or none if there is none."""
    options = run.options
    is_exact = options.optimal and options.metric is not None
    is_improving = options.improve is not None
    if (is_exact or is_improving) and not options.allows(THEORY):
        raise InputError("improve and --metric need the stock sokoban/moves.lp")
    metric = options.metric or ("moves" if is_improving else "pushes")
    given = [Plan(moves=moves, pushes=count_pushes(moves)) for moves in options.improve or ()]
    plan = min(given, key=lambda each: _cost(each, metric)) if given else any_solution(level, run)
    if plan is None:
        return None
    run.offer(plan)
    plan = _shortened(level, run, plan, metric, is_improving)
    if options.optimal and metric == "pushes" and not plan.optimal:
        shorter = fewest_pushes(level, run, count_pushes(plan.moves))
        run.offer(plan := (shorter or plan).model_copy(update={"optimal": True}))
        plan = _shortened(level, run, plan, metric) if shorter else plan
    if is_exact:
        plan = _proved(cheaper(level, run, plan, metric) or plan, metric)
    yield plan
    return ONE_SOLUTION


def any_solution(level: Level, run: Run, turns: int | None = None) -> Plan | None:
    """None if there is none. With `turns`, it gives up by raising `OutOfTurns`."""
    find = search.any_line if run.options.allows(THEORY) else exhaustive.shortest_line
    with _game(level, run) as game:
        return _plan(level, find(game, run, turns), run)


def most_on_goals(level: Level, run: Run, turns: int | None = None) -> int:
    with _game(level, run) as game:
        return exhaustive.most_on_goals(game, run, turns)


def fewest_pushes(level: Level, run: Run, limit: int, turns: int | None = None) -> Plan | None:
    """A shortest solution, or None if none has fewer than `limit` pushes."""
    with _game(level, run) as game:
        if run.options.allows(THEORY):
            line = search.shortest_line(game, run, limit, turns)
        else:
            line = exhaustive.shortest_line(game, run, turns)
    return _plan(level, line, run) if line and len(line.pushes) < limit else None


def cheaper(
    level: Level, run: Run, plan: Plan, metric: str, turns: int | None = None
) -> Plan | None:
    """The best solution by a metric and then by the other, or None if none beats the plan."""
    with _game(level, run) as game:
        pushes = search.cheapest_line(game, run, search.PRICES[metric], _cost(plan, metric), turns)
    return None if pushes is None else Plan.walking(level, pushes)


def _shortened(level: Level, run: Run, plan: Plan, metric: str, goes_on: bool = False) -> Plan:
    """Search around a solution: once and briefly, or ever more widely until all is searched."""
    if not run.options.allows(THEORY) or (len(level.floor) > MOST_POLISHED_FLOOR and not goes_on):
        return plan
    work = min(POLISH_WORK_A_PUSH * (count_pushes(plan.moves) + 1), MOST_POLISH_WORK)
    while True:
        with _game(level, run) as game:
            line, prices = level.pushes_in(plan.moves), search.PRICES[metric]
            pushes, is_whole = search.cheapest_nearby(
                game, run, line, prices, _cost(plan, metric), work
            )
        if pushes is None:
            work *= WIDENING
        else:
            plan = Plan.walking(level, pushes, least=plan.pushes if plan.optimal else None)
            run.offer(plan)
        if is_whole and goes_on:
            return _proved(plan, metric)
        if not goes_on:
            return plan


def _cost(plan: Plan, metric: str) -> int:
    return search.PRICES[metric].of(len(plan.moves), count_pushes(plan.moves))


def _proved(plan: Plan, metric: str) -> Plan:
    return plan.model_copy(update={"fewest_moves" if metric == "moves" else "optimal": True})


@contextmanager
def _game(level: Level, run: Run) -> Iterator[Game]:
    encodings = run.options.encodings
    own = own_deadlocks(encodings) + encodings.edited("sokoban/kernel.lp", "sokoban/features.lp")
    edited = [name for name in encodings.edited("sokoban/*") if name not in NOT_READ]
    try:
        yield Game(
            encodings,
            lambda: [fact.raw for fact in level.facts()],
            floor=level.floor,
            inside=level.inside(),
            goals=level.goals,
            boxes=level.boxes,
            player=level.player,
            is_edited=bool(edited),
            own_deadlocks=tuple(own),
        )
    except LiftError as error:
        cause = f"the search cannot follow your {', '.join(edited)}; try --method planner: {error}"
        raise InputError(cause) from None


def _plan(level: Level, line: Line | None, run: Run) -> Plan | None:
    if line is None:
        return None
    refuse_illegal_pushes(level, line.pushes, run.options)
    return Plan.walking(level, line.pushes, line.least)
