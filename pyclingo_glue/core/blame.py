"""`explain --with`: which of the user's constraints leave no solution, and the kind's reasons."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import clingo

from pyclingo_glue.core.clues import Trial, has_answer
from pyclingo_glue.core.constraints import private_name
from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import line_at
from pyclingo_glue.core.kind import Kind
from pyclingo_glue.core.results import Explanation, Reason
from pyclingo_glue.core.rules import BASE, Directive, Rules, integrity_constraints, without
from pyclingo_glue.core.run import Run

Constraint = tuple[int, Directive]
"""The place of a file among the user's rules, and a statement in it."""

_IN_FORCE = private_name("in_force")


@dataclass(frozen=True)
class AboutRule(Reason):
    file: str | None = None
    line: int | None = None


def explain(puzzle: Kind[Any], run: Run) -> Explanation:
    """It is about all solutions, whatever they cost."""
    if run.options.is_incremental:
        raise InputError("explain cannot follow an incremental encoding")
    run.options = run.options.changed(optimises=False)
    files = run.options.constraints
    if puzzle.has_horizon or not any(rules.text for rules in files):
        return puzzle._explain(run)
    constraints = [(at, c) for at, rules in enumerate(files) for c in integrity_constraints(rules)]
    blamed = _trial(puzzle, constraints, run).minimal(constraints[::-1])
    if blamed is None:
        _under(files, run)
        return puzzle._explain(run)
    reasons = [_reason(files[at], statement) for at, statement in sorted(blamed)]
    reasons = reasons or [_without_constraints(puzzle, run)]
    run.offer(Explanation(status="unsolvable", reasons=reasons))
    # Clues are blamed under just these, so that the two lists make one clash. A repair obeys all.
    spare = [] if puzzle.offers_repairs else [each for each in constraints if each not in blamed]
    _under([without(r, [c for at, c in spare if at == i]) for i, r in enumerate(files)], run)
    explanation = puzzle._explain(run)
    return dataclasses.replace(explanation, reasons=[*explanation.reasons, *reasons])


def _under(files: Sequence[Rules], run: Run) -> None:
    run.options = run.options.changed(constraints=tuple(files))


def _trial(puzzle: Kind[Any], constraints: Sequence[Constraint], run: Run) -> Trial[Constraint]:
    """Each constraint holds only if an atom of its own is assumed."""
    files = list(run.options.constraints)
    atoms = {c: clingo.Function(_IN_FORCE, [clingo.Number(n)]) for n, c in enumerate(constraints)}
    for (at, statement), atom in reversed(atoms.items()):
        text, body = files[at].text, statement.start + len(":-")
        files[at] = files[at]._replace(text=f"{text[:body]} {atom}; {text[body:]}")
    choices = " ".join(f"{{ {atom} }}." for atom in atoms.values())
    _under([*files, Rules("<in force>", BASE + choices)], run)
    return Trial(run, run.ground(puzzle._program(run.options)), atoms)


def _reason(rules: Rules, statement: Directive) -> Reason:
    line = line_at(rules.text, statement.start)
    written = " ".join(rules.text[statement.start : statement.end].split())
    message = f"your constraint at {rules.file}:{line} is part of the clash: {written}"
    return AboutRule("constraint", message, file=rules.file, line=line)


def _without_constraints(puzzle: Kind[Any], run: Run) -> Reason:
    """A rule such as `1 { a; b } 1` can leave no solution too."""
    _under([], run)
    if has_answer(run.ground(puzzle._program(run.options)), []):
        return Reason("own_rules", "your rules leave no solution, even without their constraints")
    return Reason("not_own_rules", "there is no solution without your rules either")
