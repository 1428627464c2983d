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
    "--score-res=multiset",
    "--del-max=1000",
)
PATIENCE = 30_000  # conflicts, not seconds, so that a run can be repeated
NORMAL_FORM, CYCLIC, HALL = (f"latin/speed/{name}.lp" for name in ("normal_form", "cyclic", "hall"))


def tuning(puzzle: Latin) -> tuple[str, ...]:
    return () if puzzle.has_variants or puzzle.boxes else COMPLETION


def solutions(puzzle: Latin, run: Run) -> Generator[LatinSolution]:
    first = None
    if (run.options.models == 1 and not run.options.has_own_rules) or is_worth_a_look(puzzle, run):
        if (first := first_solution(puzzle, run)) is None:
            return
        yield first
    for solution in _answers(puzzle, _program(puzzle, run), run):
        if solution != first:
            yield solution


def is_worth_a_look(puzzle: Latin, run: Run) -> bool:
    """Whether to ask if there is any solution, which has shortcuts, before asking for all."""
    return (puzzle.order > 9 or puzzle.orthogonal > 1) and not run.options.has_own_rules


def first_solution(puzzle: Latin, run: Run) -> LatinSolution | None:
    """A solution, or None once a complete search has found none."""
    main = _program(puzzle, run)
    for guess in _guesses(puzzle, main):
        if found := _attempt(puzzle, guess, run):
            return found[0]
    if run.options.seed is None or puzzle.has_variants:  # a seed asks for variety
        main = _with(main, NORMAL_FORM)
    if run.options.clingo_options is None:
        if (found := _attempt(puzzle, main, run)) is not None:
            return found[0] if found else None
        # It stalled. Clues may hide that the rules have no solution at all, the advice may
        # mislead, or the solver may be counting pigeons.
        if puzzle.has_variants and any(puzzle.clues()):
            blank = puzzle.without_clues()
            if _attempt(blank, _with(_program(blank, run), NORMAL_FORM), run) == []:
                return None
        main = _with(main, HALL, advice="soft")
    with closing(_answers(puzzle, main, run)) as answers:
        return next(answers, None)


def _program(puzzle: Latin, run: Run) -> Program:
    """The main program, less the files that these facts would not switch on."""
    whole = puzzle._program(run.options)
    if run.options.has_own_rules:
        return whole
    wanted = {
        **{"variants/laws" if "qg" in rule else f"variants/{rule}": True for rule in puzzle.rules},
        "variants/boxes": puzzle.boxes,
        "variants/words": puzzle.words,
        "variants/orthogonal": puzzle.orthogonal > 1,
        "speed/belief": puzzle.order > 9,
    }
    parts = ["speed/bare", *(name for name, is_wanted in wanted.items() if is_wanted)]
    return replace(whole, encodings=[f"latin/{name}.lp" for name in parts])


def _guesses(puzzle: Latin, main: Program) -> Iterator[Program]:
    """Programs that assume a symmetry. Their failure proves nothing."""
    if puzzle.orthogonal > 1 and puzzle.order > 6 and not any(puzzle.clues()):
        for fixed in (1, 0, 3):
            yield _with(main, CYCLIC, fixed=fixed)


def _with(program: Program, encoding: str, **constants: int | str) -> Program:
    return replace(program, encodings=[*program.encodings, encoding], constants=constants)


def _attempt(puzzle: Latin, program: Program, run: Run) -> list[LatinSolution] | None:
    """Its first solution, or an empty list if it has none, or None if patience ran out."""
    limited = replace(program, options=[f"--solve-limit={PATIENCE}"])
    try:
        with closing(_answers(puzzle, limited, run)) as answers:
            return [solution] if (solution := next(answers, None)) else []
    except LimitReached:
        raise
    except Undecided:
        return None


def _answers(puzzle: Latin, program: Program, run: Run) -> Generator[LatinSolution]:
    for atoms in run.answers(run.ground(program), puzzle.shown):
        yield puzzle._decode(atoms)
