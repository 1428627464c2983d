"""The order in which clingo is tried on a square, so that no single heuristic is a cliff."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from pyclingo_glue.core.errors import LimitReached, Undecided
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run

if TYPE_CHECKING:
    from pyclingo_glue.kinds.latin.puzzle import Latin, LatinSolution

COMPLETION = (
    "--heuristic=domain,98",
    "--restarts=x,100,1.2",
    "--save-progress=0",
    "--no-init-moms",
    "--strengthen=local",
    "--del-max=1000",
)
NORMAL_FORM, CYCLIC, HALL = (f"latin/speed/{name}.lp" for name in ("normal_form", "cyclic", "hall"))


def tuning(puzzle: Latin) -> tuple[str, ...]:
    return () if puzzle.rules or puzzle.boxes or puzzle.orthogonal > 1 else COMPLETION


def solutions(puzzle: Latin, run: Run) -> Generator[LatinSolution]:
    first = None
    if (run.options.models == 1 and not run.options.has_own_rules) or is_worth_a_look(puzzle, run):
        if (first := first_solution(puzzle, run)) is None:
            return
        yield first
    for solution in _answers(puzzle, puzzle._program(run.options), run):
        if solution != first:
            yield solution


def is_worth_a_look(puzzle: Latin, run: Run) -> bool:
    """Whether to ask if there is any solution, which has shortcuts, before asking for all."""
    return (puzzle.order > 9 or puzzle.orthogonal > 1) and not run.options.has_own_rules


def first_solution(puzzle: Latin, run: Run) -> LatinSolution | None:
    """A solution, or None once a complete search has found none."""
    main = puzzle._program(run.options)
    for guess in _guesses(puzzle, main):
        if found := _attempt(puzzle, guess, run):
            return found[0]
    if run.options.seed is None or puzzle.orthogonal > 1:  # a seed asks for variety
        main = replace(main, encodings=[*main.encodings, NORMAL_FORM])
    if run.options.clingo_options is None:
        if (found := _attempt(puzzle, _within(main, conflicts=100_000), run)) is not None:
            return found[0] if found else None
        main = replace(main, encodings=[*main.encodings, HALL])
    with closing(_answers(puzzle, main, run)) as answers:
        return next(answers, None)


def _guesses(puzzle: Latin, main: Program) -> Iterator[Program]:
    """Programs that assume a symmetry. Their failure proves nothing."""
    if puzzle.orthogonal > 1 and puzzle.order > 6 and not any(puzzle.clues()):
        for fixed in (1, 0, 3):
            cyclic = replace(main, encodings=[*main.encodings, CYCLIC], constants={"fixed": fixed})
            yield _within(cyclic, conflicts=20_000)


def _within(program: Program, conflicts: int) -> Program:
    return replace(program, options=[f"--solve-limit={conflicts}"])


def _attempt(puzzle: Latin, program: Program, run: Run) -> list[LatinSolution] | None:
    """Its first solution, or an empty list if it has none, or None if its conflicts ran out."""
    try:
        with closing(_answers(puzzle, program, run)) as answers:
            return [solution] if (solution := next(answers, None)) else []
    except LimitReached:
        raise
    except Undecided:
        return None


def _answers(puzzle: Latin, program: Program, run: Run) -> Generator[LatinSolution]:
    for atoms in run.answers(run.ground(program), puzzle.shown):
        yield puzzle._decode(atoms)
