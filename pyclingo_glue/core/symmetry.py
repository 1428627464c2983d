"""Counting with `encodings/common/symmetry.lp`, which keeps one solution of each class."""

import copy
import dataclasses

import clingo
import clorm

from pyclingo_glue.core.program import SINGLE_SHOT, Program
from pyclingo_glue.core.results import Count
from pyclingo_glue.core.run import Run, bound_cost
from pyclingo_glue.core.shortcuts import Shortcut


def without_symmetry(program: Program) -> Program:
    """Keep every solution, and let further rules name any of several equal pieces.

    Answers that differ only in those names are merged again by projection.
    """
    constants = {**program.constants, "symmetry": "off", "names": "any"}
    return dataclasses.replace(program, constants=constants, options=["--project=auto"])


def once(program: Program) -> Program:
    """Promise to solve only once, which lets clingo simplify further."""
    return dataclasses.replace(program, tuning=[*program.tuning, SINGLE_SHOT])


def is_broken(control: clingo.Control) -> bool:
    """Whether a ground program has one answer for each class: not so with `-c symmetry=off`."""
    return _number_of(control, "breaking") >= _number_of(control, "symmetry") - 1


def count_classes(program: Program, run: Run, shortcut: Shortcut) -> Count:
    """Both counts; or only the full one, where the `shortcut` of symmetry breaking is off."""
    control = run.ground(once(program))
    motions = _number_of(control, "symmetry")
    counts_classes = run.options.allows(shortcut) and is_broken(control)
    may_be_symmetric = clingo.Function("symmetric") in control.symbolic_atoms
    classes = run.count(control)
    if not counts_classes:
        return Count.exactly(classes)
    count = classes * motions
    if classes and may_be_symmetric:
        run.offer(classes)
        count -= _missing_images(program, run, motions)
    return Count.exactly(count, classes)


def _missing_images(program: Program, run: Run, motions: int) -> int:
    """A solution that some motions leave unchanged stands for fewer than `motions` solutions."""
    control = run.ground(once(program))
    symmetric = control.symbolic_atoms[clingo.Function("symmetric")]
    if symmetric is None or not symmetric.literal:
        return 0
    if run.optimum:  # the best of the symmetric solutions may be worse than that
        bound_cost(control, run.optimum.cost)
        run = copy.copy(run)
        run.options = run.options.changed(optimises=False)
    answers = run.answers(control, [clorm.simple_predicate("unchanged", 1)], [symmetric.literal])
    # With the identity, 1 + len(unchanged) motions map such a solution to itself.
    return sum(motions - motions // (1 + len(unchanged)) for unchanged in answers)


def _number_of(control: clingo.Control, predicate: str) -> int:
    return len(list(control.symbolic_atoms.by_signature(predicate, 1)))
