"""What can be said of an answer alone, before it meets `expect` and the other contenders."""

import signal
from collections.abc import Sequence
from typing import Any

import pyclingo_glue as glue
from pyclingo_glue.bench.journal import Record
from pyclingo_glue.core.answers import atoms_in
from pyclingo_glue.core.errors import MEMORY_LIMIT, TIME_LIMIT
from pyclingo_glue.core.models import Decoder
from pyclingo_glue.core.results import cost_text
from pyclingo_glue.core.serving import WorkerDied

ANSWERED = ("solved", "unsolvable")
LOST = "lost"
"""The status of a run that ended through no fault of its own, and is to be made again."""
MIN_CHECK_SECONDS = 60

_KILLED = {str(WorkerDied.of(-sent)) for sent in (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP)}


def of_limits(answer: Record, cpu: float, limit: float) -> Record | None:
    """The verdict on a run that gave no answer within the limits."""
    stopped = str(answer.get("stopped", ""))
    if stopped == MEMORY_LIMIT:
        return {"status": "memout"}
    if cpu >= limit:
        return {"status": "timeout"}
    if stopped in _KILLED:
        return {"status": LOST, "problem": stopped}
    if stopped == TIME_LIMIT:
        return {"status": "timeout", "problem": f"it ended after only {cpu:.2f} CPU seconds"}
    if stopped.startswith(WorkerDied.PREFIX):
        return {"status": "crash", "problem": stopped}
    if answer["status"] not in ANSWERED:
        return {"status": answer["status"], "problem": stopped}
    return None


def of_count(answer: Record) -> Record:
    if "atoms" in answer and "count" not in answer and answer["status"] == "solved":
        return {"status": "unknown", "problem": "clingo did not say that it counted all; add -n 0"}
    claims: Record = {"count": 0} if answer["status"] == "unsolvable" else {}
    claims |= {name: answer[name] for name in ("count", "up_to_symmetry") if name in answer}
    if "count" not in claims or not all(type(n) is int and n >= 0 for n in claims.values()):
        return _wrong("it gave no count")
    claims["status"] = "solved" if claims["count"] else "unsolvable"
    return {"status": claims["status"], "claims": claims}


def of_solutions(answer: Record, puzzle: glue.Puzzle[Any], options: glue.Options) -> Record:
    """Checked solutions are evidence, even where they do not answer the whole question."""
    if answer["status"] == "unsolvable":
        return {"status": "unsolvable", "claims": {"status": "unsolvable"}}
    solutions, evidence = _checked(answer, puzzle, options)
    if not solutions:
        return evidence
    first = solutions[0]
    claims = {"status": "solved", **first.claims()}
    if _is_estimate(first, puzzle, options):
        problem = "it gave an estimate"
        return {"status": "unknown", "problem": problem, "solution": evidence["solution"]}
    cost = evidence.get("cost", _stated_cost(answer))
    if cost is not None and answer.get("optimal") is True:
        claims["cost"] = cost_text(cost)
    is_unproved = cost is not None and "cost" not in claims
    if puzzle.has_horizon and not answer.get("stopped"):  # nobody proves it for every horizon
        is_unproved = False
    if is_unproved or (options.optimal and claims.keys() == {"status"}):
        return evidence | {"status": "unknown", "problem": "its solution is not said to be optimal"}
    if options.models == 0 or len(solutions) < options.models:
        if answer.get("exhausted") is not True:
            problem = "it did not list all the solutions asked for"
            return evidence | {"status": "unknown", "problem": problem}
        claims["solutions"] = len(solutions)
    return {"status": "solved", "claims": claims} | evidence


def best_so_far(answer: Record, puzzle: glue.Puzzle[Any], options: glue.Options) -> Record:
    """Of a run that was cut short under an objective: its solution and cost, if they are right."""
    if "cost" not in answer:
        return {}
    solutions, evidence = _checked(answer, puzzle, options)
    return evidence if solutions else {}


def _wrong(problem: str) -> Record:
    return {"status": "wrong", "problem": problem}


def _stated_cost(answer: Record) -> list[int] | None:
    """All that there is of an objective that only the contender's own encoding has."""
    cost = answer.get("cost")
    return cost if isinstance(cost, list) and all(type(each) is int for each in cost) else None


def _checked(
    answer: Record, puzzle: glue.Puzzle[Any], options: glue.Options
) -> tuple[list[glue.Solution], Record]:
    """The solutions with their evidence, if the checker passes all; else none, and the verdict."""
    given = answer.get("atoms", answer.get("solutions"))
    if not isinstance(given, list) or not given:
        return [], _wrong("it gave no solution")
    as_printed = "".join(f"Answer: 1\n{atoms}\n" for atoms in answer.get("atoms", ()))
    checked = _check(as_printed or {"solutions": given}, puzzle, options)
    if not isinstance(checked, glue.Verdict):
        return [], checked
    if as_printed:
        decode = Decoder(*puzzle.shown)
        solutions = [puzzle._decode(decode(atoms_in(atoms))) for atoms in given]
    else:
        solutions = [puzzle.solution_type(**fields) for fields in given]
    if _has_repeats(solutions, puzzle):
        return [], _wrong("it gave a solution twice")
    evidence = {
        "solution": solutions[0].to_dict(),
        "costs": _least_costs(solutions),
        "listed": len(solutions),
    }
    return solutions, evidence if checked.cost is None else evidence | {"cost": checked.cost}


def _check(
    given: str | Record, puzzle: glue.Puzzle[Any], options: glue.Options
) -> glue.Verdict | Record:
    """The checker's verdict, under the rules of the question, if it passes. Else the run's."""
    try:
        checked = puzzle.check(
            given,
            constraints=options.constraints,
            depth=options.depth,
            time_limit=max(options.time_limit or 0, MIN_CHECK_SECONDS),
            clock="cpu",
        )
    except glue.InputError as error:
        if error.file in {rules.file for rules in options.constraints}:
            return {"status": "unknown", "problem": f"not checked: {error}"}
        return _wrong(error.cause)
    if checked.valid is None:
        status = LOST if checked.stopped in _KILLED else "unknown"
        return {"status": status, "problem": f"not checked: {checked.stopped}"}
    return checked if checked.valid else _wrong(checked.problems[0])


def _has_repeats(solutions: Sequence[glue.Solution], puzzle: glue.Puzzle[Any]) -> bool:
    """By their atoms, since one solution has several spellings."""
    if len(solutions) == 1:
        return False
    try:
        distinct: set[object] = {frozenset(puzzle._encode(each)) for each in solutions}
    except NotImplementedError:
        distinct = set(solutions)
    return len(distinct) < len(solutions)


def _least_costs(solutions: Sequence[glue.Solution]) -> dict[str, int]:
    least: dict[str, int] = {}
    for solution in solutions:
        for name, cost in solution.costs().items():
            least[name] = min(cost, least.get(name, cost))
    return least


def _is_estimate(solution: glue.Solution, puzzle: glue.Puzzle[Any], options: glue.Options) -> bool:
    """A game asks for its exact value, unless a goal or constraints ask for a line of play."""
    asks_for_a_line = getattr(puzzle, "has_goal", False) or options.constraints
    return not asks_for_a_line and not getattr(solution, "exact", True)
