"""Why a square has no solution, or more than one."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from pyclingo_glue.core.findings import faults
from pyclingo_glue.core.results import Explanation, Reason, Status
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.latin import search
from pyclingo_glue.kinds.latin.instance import filled_cells
from pyclingo_glue.kinds.latin.notation import write_rows
from pyclingo_glue.kinds.latin.picture import draw
from pyclingo_glue.kinds.latin.puzzle import Latin, LatinSolution
from pyclingo_glue.kinds.latin.trial import Clue, Trial


@dataclass(frozen=True, kw_only=True)
class LatinExplanation(Explanation):
    solutions: list[LatinSolution] = field(default_factory=list)


def explain(puzzle: Latin, run: Run) -> Explanation:
    found: list[LatinSolution] = []
    with closing(search.solutions(puzzle, run)) as solutions:
        for solution in islice(solutions, 2):
            found.append(solution)
            reason = Reason("solvable", "it has a solution, and may have others")
            run.offer(_explanation(puzzle, "solved", reason, [], found[:1]))
    if not found:
        return _conflict(puzzle, _minimal_conflict(puzzle, run), is_minimal=True)
    if len(found) == 1:
        reason = Reason("unique", "it has exactly one solution")
        return _explanation(puzzle, "solved", reason, [], found)
    first, second = (set(filled_cells(one.grid, *one.mates)) for one in found)
    differing = sorted(first - second)
    message = f"it has several solutions; these two differ in {plural(len(differing), 'cell')}"
    reason = Reason("ambiguous", message, _cells(differing))
    return _explanation(puzzle, "solved", reason, differing, found)


def _minimal_conflict(puzzle: Latin, run: Run) -> list[Clue]:
    """Clues that cannot hold together, though they can without any one of them."""
    suspects = list(puzzle.clues())
    run.offer(_conflict(puzzle, suspects, is_minimal=False))
    if not run.options.has_own_rules:
        if puzzle.has_variants:
            if search.first_solution(puzzle.without_clues(), run) is None:
                return []
        elif clash := _clash(puzzle):
            return clash
    trial = Trial(puzzle, run)
    needed: list[Clue] = []
    core = trial.conflict(suspects)
    while True:
        if core is not None:
            suspects = [clue for clue in core if clue not in needed]
            run.offer(_conflict(puzzle, needed + suspects, is_minimal=False))
        if not suspects:
            return sorted(needed)
        clue = suspects.pop()
        if (core := trial.conflict(needed + suspects)) is None:
            needed.append(clue)


def _clash(puzzle: Latin) -> list[Clue]:
    """Two equal clues on one line, which the checker finds without grounding an empty grid."""
    clues = puzzle._encode(LatinSolution(grid=puzzle.grid))
    for name, details in faults("latin", [*puzzle._facts(), *clues]):
        if name in ("row", "column"):
            _, line, *places = details
            cells = [(line, place) if name == "row" else (place, line) for place in places]
            return [clue for clue in puzzle.clues() if clue[1:3] in cells]
    return []


def _conflict(puzzle: Latin, clues: list[Clue], is_minimal: bool) -> Explanation:
    names = [
        f"{symbol} in {f'square {square}, ' * (puzzle.orthogonal > 1)}row {row}, column {column}"
        for square, row, column, symbol in clues
    ]
    if not clues:
        reason = Reason("rules", "the rules and words leave no solution, whatever the clues", [])
    elif not is_minimal:
        message = f"the {plural(len(clues), 'marked clue')} cannot all hold, but fewer may suffice"
        reason = Reason("clues", message, _cells(clues))
    elif len(clues) == 1:
        reason = Reason("clues", f"no solution has {names[0]}", _cells(clues))
    else:
        message = f"these {len(clues)} clues cannot hold together, and without any one they can"
        reason = Reason("clues", f"{message}: {'; '.join(names)}", _cells(clues))
    return _explanation(puzzle, "unsolvable", reason, clues)


def _cells(entries: Sequence[Clue]) -> list[list[int]]:
    """Row and column, and for a mate its square's number after them."""
    return [[row, column] + [square] * (square > 1) for square, row, column, _ in entries]


def _explanation(
    puzzle: Latin,
    status: Status,
    reason: Reason,
    marked: Sequence[Clue],
    solutions: Sequence[LatinSolution] = (),
) -> Explanation:
    grids: list[Sequence[Sequence[str]]] = [g for s in solutions for g in (s.grid, *s.mates)]
    grids = grids or [puzzle.grid, *puzzle.mates]
    marks = {
        (square + copy * puzzle.orthogonal, row, column)
        for square, row, column, _ in marked
        for copy in range(len(solutions) or 1)
    }
    drawings = [
        write_rows(grid, puzzle.boxes, {(row, column) for at, row, column in marks if at == place})
        for place, grid in enumerate(grids, 1)
    ]
    return LatinExplanation(
        status=status,
        reasons=[reason],
        solutions=[solution.of(puzzle) for solution in solutions],
        drawing="\n\n".join(drawings),
        paint=partial(draw, puzzle, grids, marks),
    )
