"""The order in which clingo is tried on a square, so that no single heuristic is a cliff."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from clingo import Control

from pyclingo_glue.core.errors import LimitReached, Undecided
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.latin.predicates import Resumed

if TYPE_CHECKING:
    from pyclingo_glue.kinds.latin.puzzle import Latin, LatinSolution

COMPLETION = (
    "--heuristic=domain,98",
    "--restarts=x,100,1.2",
    "--save-progress=0",
    "--no-init-moms",
    "--strengthen=local",
    "--score-res=multiset",
)
GLANCE, PATIENCE = 5_000, 30_000  # conflicts, not seconds, so that a run can be repeated
# For each boost of belief.lp, after how many groundings its beliefs are sharp enough to search on.
QUICK = {200: (1, 2), 110: (3, 4, 5)}
SLOW = {80: (4, 5, 6, 7, 8), 55: (7, 8, 9, 10, 11, 12)}
NORMAL_FORM, CYCLIC, HALL = (f"latin/speed/{name}.lp" for name in ("normal_form", "cyclic", "hall"))


def tuning(puzzle: Latin) -> tuple[str, ...]:
    return () if puzzle.has_variants or puzzle.boxes else COMPLETION


def solutions(puzzle: Latin, run: Run) -> Generator[LatinSolution]:
    first = None
    if (run.options.models == 1 and not run.options.has_own_rules) or is_worth_a_look(puzzle, run):
        if (first := first_solution(puzzle, run)) is None:
            return
        yield first
    for solution in _answers(puzzle, run.ground(_program(puzzle, run)), run):
        if solution != first:
            yield solution


def is_worth_a_look(puzzle: Latin, run: Run) -> bool:
    """Whether to ask if there is any solution, which has shortcuts, before asking for all."""
    return (puzzle.order > 9 or puzzle.orthogonal > 1) and not run.options.has_own_rules


def first_solution(puzzle: Latin, run: Run) -> LatinSolution | None:
    """A solution, or None once a complete search has found none."""
    for control, is_complete in _attempts(puzzle, run):
        try:
            with closing(_answers(puzzle, control, run)) as answers:
                if (solution := next(answers, None)) or is_complete:
                    return solution
        except LimitReached:
            raise
        except Undecided:
            continue
    raise Undecided("clingo's search limit was reached")


def _attempts(puzzle: Latin, run: Run) -> Iterator[tuple[Control, bool]]:
    """Ground programs to try in turn, each with whether its failure would be a proof."""
    main = _program(puzzle, run)
    if puzzle.orthogonal > 1 and puzzle.order > 6 and not any(puzzle.clues()):
        for fixed in (1, 0, 3):
            yield _ground(main, run, PATIENCE, CYCLIC, fixed=fixed), False
    if run.options.seed is None or puzzle.has_variants:  # a seed asks for variety
        main = replace(main, encodings=[*main.encodings, NORMAL_FORM])
    if run.options.clingo_options is not None:
        yield run.ground(main), True
        return
    is_advised = puzzle.order > 20 and tuning(puzzle) == COMPLETION
    is_advised = is_advised and (yield from _annealed(main, run, QUICK))
    yield _ground(main, run, PATIENCE, advice="soft"), True
    if is_advised:
        yield from _annealed(main, run, SLOW)
    if puzzle.has_variants and any(puzzle.clues()):
        # Clues spoil the normal form, and so hide that the rules alone may have no solution.
        blank = _ground(_program(puzzle.without_clues(), run), run, PATIENCE, NORMAL_FORM)
        if blank.solve().unsatisfiable:
            yield blank, True
    yield _ground(main, run, None, HALL, advice="none"), True


def _annealed(
    main: Program, run: Run, schedule: Mapping[int, tuple[int, ...]]
) -> Generator[tuple[Control, bool], None, bool]:
    """Short searches on ever sharper beliefs. Returns whether this grid gets any."""
    main = replace(main, tuning=[*main.tuning, "--del-max=1000"])
    for boost, searched in schedule.items():
        beliefs: list[Resumed] = []
        for stage in range(1, max(searched) + 1):
            resumed = replace(main, facts=[*main.facts, *beliefs])
            control = _ground(resumed, run, GLANCE, boost=boost)
            if stage in searched:
                yield control, True
            reached = control.symbolic_atoms.by_signature("odds9", 5)
            beliefs = [Resumed(*(n.number for n in atom.symbol.arguments)) for atom in reached]
            if not beliefs:
                return False
    return True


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


def _ground(
    program: Program, run: Run, conflicts: int | None, *extras: str, **constants: int | str
) -> Control:
    options = [f"--solve-limit={conflicts}"] if conflicts else []
    encodings = [*program.encodings, *extras]
    return run.ground(replace(program, encodings=encodings, constants=constants, options=options))


def _answers(puzzle: Latin, control: Control, run: Run) -> Generator[LatinSolution]:
    for atoms in run.answers(control, puzzle.shown):
        yield puzzle._decode(atoms)
