"""For `check` under a `#minimize`: what answers cost, and whether what is said of that is true."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

from pyclingo_glue.core.answers import CostClaim
from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.kind import Kind
from pyclingo_glue.core.results import Solution, Verdict, cost_text
from pyclingo_glue.core.run import Run


def priced(
    puzzle: Kind[Any], solutions: Sequence[Solution], claims: Sequence[CostClaim], run: Run
) -> Verdict:
    """The verdict on valid solutions, with the cost of the cheapest."""
    costs = [_cost(puzzle, solution, run) for solution in solutions]
    if not (known := [cost for cost in costs if cost is not None]):
        if claims:
            raise Undecided("the cost of this answer cannot be worked out")
        return Verdict(valid=True)
    least = min(known)
    problems = [
        f"it costs {cost_text(least)}, not {cost_text(claim.cost)}"
        for claim in claims
        if claim.cost is not None and _is_belied(claim, least)
    ]
    if not problems and any(claim.is_optimal for claim in claims):
        with closing(puzzle._search(run)) as best:
            next(best)
        optimum, _ = run.optimum or (least, False)
        if optimum < least:
            problems.append(f"it is not optimal: a solution costs {cost_text(optimum)}")
    return Verdict(valid=not problems, problems=problems, cost=least)


def _is_belied(claim: CostClaim, least: list[int]) -> bool:
    """Short of the optimum, a solver's hidden choices may have cost more than they need."""
    return claim.cost != least if claim.is_optimal else (claim.cost or []) < least


def _cost(puzzle: Kind[Any], solution: Solution, run: Run) -> list[int] | None:
    atoms, options = puzzle._shown_atoms(solution), run.options
    if puzzle.has_horizon:
        options = options.changed(depth=len(atoms))
    control = run.ground(puzzle._program(options))
    return run.least_cost(control, puzzle._fixing(control, atoms))
