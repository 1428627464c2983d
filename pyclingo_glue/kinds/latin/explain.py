"""Why a square has no solution, or more than one."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice

import clingo
from clorm import Predicate

from pyclingo_glue.core.clues import Trial
from pyclingo_glue.core.results import (
    SOLVABLE,
    UNIQUE,
    Explanation,
    ExplanationWithSolutions,
    Reason,
    Status,
)
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural, write_grid
from pyclingo_glue.kinds.latin import facts, search
from pyclingo_glue.kinds.latin.instance import INVALID, Instance, shown_atom
from pyclingo_glue.kinds.latin.keys import LatinSolution
from pyclingo_glue.kinds.latin.notation import Entry, entries
from pyclingo_glue.kinds.latin.shortcuts import PRUNING, QUICK_BLAME


class Rival(Predicate):
    square: int
    row: int
    column: int
    symbol: int


class Suspect(Predicate):
    square: int
    row: int
    column: int


def explain(puzzle: Instance, run: Run) -> Explanation:
    found: list[LatinSolution] = []
    with closing(search.solutions(puzzle, run)) as solutions:
        for solution in islice(solutions, 2):
            found.append(solution)
            run.offer(_explanation(puzzle, "solved", SOLVABLE, [], found[:1]))
    if not found:
        return _conflict(puzzle, _minimal_conflict(puzzle, run), is_minimal=True)
    if len(found) == 1:
        return _explanation(puzzle, "solved", UNIQUE, [], found)
    first, second = (set(entries(one.grid, *one.mates)) for one in found)
    differing = sorted(first - second)
    message = f"it has several solutions; these two differ in {plural(len(differing), 'cell')}"
    reason = Reason("ambiguous", message, _cells(differing))
    return _explanation(puzzle, "solved", reason, differing, found)


def clue_trial(puzzle: Instance, run: Run) -> tuple[Trial[Entry], clingo.Control]:
    """One grounding without the clues, to try many sets of them on.

    A user's rules may speak of the clues themselves, so under them those facts are left open.
    """
    are_inputs = not run.options.allows(QUICK_BLAME)
    atom, numbers = facts.clue if are_inputs else shown_atom, puzzle.numbers()
    atoms = {clue: atom(*clue[:3], numbers[clue[3]]) for clue in puzzle.clues()}
    program = puzzle.without_clues()._program(run.options)
    if are_inputs:
        program = replace(program, open_facts=[*atoms.values()], omitted=[INVALID, *PRUNING.files])
    control = run.ground(program)
    symbols = {clue: each.raw for clue, each in atoms.items()}
    return Trial(run, control, symbols, are_inputs), control


def _minimal_conflict(puzzle: Instance, run: Run) -> list[Entry]:
    """Clues that cannot hold together, though they can without any one of them."""

    def offer(clues: list[Entry]) -> None:
        run.offer(_conflict(puzzle, sorted(clues), is_minimal=False))

    clues = list(puzzle.clues())
    offer(clues)
    if run.options.allows(QUICK_BLAME):
        if puzzle.has_variants:
            if search.first_solution(puzzle.without_clues(), run) is None:
                return []
        elif clash := _clash(puzzle):
            return clash
    trial, _ = clue_trial(puzzle, run)
    return sorted(trial.minimal(clues[::-1], offer) or [])


def _clash(puzzle: Instance) -> list[Entry]:
    """Two equal clues on one line, which the checker finds without grounding an empty grid."""
    for fault in puzzle.faults_of_grid():
        if fault.what in ("row", "column"):
            line, *places = fault.arguments
            cells = [(line, place) if fault.what == "row" else (place, line) for place in places]
            return [clue for clue in puzzle.clues() if clue[1:3] in cells]
    return []


def _conflict(puzzle: Instance, clues: list[Entry], is_minimal: bool) -> Explanation:
    names = [_name(puzzle, clue) for clue in clues]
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


def _name(puzzle: Instance, clue: Entry) -> str:
    square, row, column, symbol = clue
    which = f"square {square}, " if puzzle.orthogonal > 1 else ""
    return f"{symbol} in {which}row {row}, column {column}"


def _cells(marked: Sequence[Entry]) -> list[list[int]]:
    """Row and column, and for a mate its square's number after them."""
    return [[r, c] if square == 1 else [r, c, square] for square, r, c, _ in marked]


def _explanation(
    puzzle: Instance,
    status: Status,
    reason: Reason,
    marked: Sequence[Entry],
    solutions: Sequence[LatinSolution] = (),
) -> Explanation:
    drawings = []
    shown: Sequence[LatinSolution | Instance] = solutions
    for squares in shown or [puzzle]:
        for square, grid in enumerate((squares.grid, *squares.mates), 1):
            cells = {(row, column) for at, row, column, _ in marked if at == square}
            drawings.append(write_grid(grid, puzzle.boxes, cells))
    return ExplanationWithSolutions(
        status=status,
        reasons=[reason],
        solutions=[solution.of(puzzle) for solution in solutions],
        drawing="\n\n".join(drawings),
        paint=partial(_picture, puzzle, solutions, marked),
    )


def _picture(puzzle: Instance, solutions: Sequence[LatinSolution], marked: Sequence[Entry]) -> str:
    numbers = puzzle.numbers()
    rivals = [
        Rival(square, row, column, numbers[symbol])
        for second in solutions[1:]
        for square, row, column, symbol in entries(second.grid, *second.mates)
    ]
    suspects = [Suspect(square, row, column) for square, row, column, _ in marked]
    scene = puzzle.scene(solutions[0] if solutions else None, [*rivals, *suspects])
    return scene.svg(puzzle.name or puzzle.kind)
