"""Counting with `encodings/common/symmetry.lp`, which keeps one solution of each class."""

import dataclasses

import clingo
import clorm

from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Count
from pyclingo_glue.core.run import Run


def once(program: Program) -> Program:
    """Promise to solve only once, which lets clingo simplify further."""
    return dataclasses.replace(program, tuning=[*program.tuning, "--single-shot"])


def count_classes(program: Program, run: Run) -> Count:
    """Both counts; or only the full one, under the user's rules or `-c symmetry=off`."""
    control = run.ground(once(program))
    motions, breaking = (
        len(list(control.symbolic_atoms.by_signature(name, 1))) for name in ("symmetry", "breaking")
    )
    may_be_symmetric = clingo.Function("symmetric") in control.symbolic_atoms
    classes = run.count(control)
    if run.options.has_own_rules or breaking < motions - 1:
        return Count.exactly(classes)
    count = classes * motions
    if classes and may_be_symmetric:
        run.offer(classes)
        count -= _missing_images(program, run, motions)
    return Count.exactly(count, classes)


def _missing_images(program: Program, run: Run, motions: int) -> int:
    """A solution that some motions leave unchanged stands for fewer than `motions` solutions."""

    class Unchanged(clorm.Predicate):
        motion: tuple[int, int]

    control = run.ground(once(program))
    symmetric = control.symbolic_atoms[clingo.Function("symmetric")]
    if symmetric is None or not symmetric.literal:
        return 0
    answers = run.answers(control, [Unchanged], [symmetric.literal])
    return sum(motions - motions // (1 + len(unchanged)) for unchanged in answers)
