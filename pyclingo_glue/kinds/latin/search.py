"""Runs the attempts of `speed/schedule.lp` for a first solution, and lists the others."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from clingo import Control
from clorm import Raw

from pyclingo_glue.core.errors import LimitReached, Undecided
from pyclingo_glue.core.findings import findings
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.latin.predicates import Resumed

if TYPE_CHECKING:
    from pyclingo_glue.kinds.latin.puzzle import Latin, LatinSolution

NORMAL_FORM = "latin/speed/normal_form.lp"


def solutions(puzzle: Latin, run: Run) -> Generator[LatinSolution]:
    first = None
    if (run.options.models == 1 and not run.options.has_own_rules) or is_worth_a_look(puzzle, run):
        if (first := first_solution(puzzle, run)) is None:
            return
        yield first
    for atoms in run.answers(run.ground(trimmed(puzzle, run)), puzzle.shown):
        solution = puzzle._decode(atoms)
        if first is None or solution != first:
            yield solution


def is_worth_a_look(puzzle: Latin, run: Run) -> bool:
    """Whether to ask if there is any solution, which has shortcuts, before asking for all."""
    return (puzzle.order > 9 or puzzle.orthogonal > 1) and not run.options.has_own_rules


def first_solution(puzzle: Latin, run: Run) -> LatinSolution | None:
    """A solution, or None once a complete search has found none."""
    for control, proves in _attempts(puzzle, run):
        try:
            atoms = next(run.answers(control, puzzle.shown), None)
        except LimitReached:
            raise
        except Undecided:
            continue
        if proves in ("either", "unsolvable" if atoms is None else "solvable"):
            return None if atoms is None else puzzle._decode(atoms)
    raise Undecided("clingo's search limit was reached")


def _attempts(puzzle: Latin, run: Run) -> Iterator[tuple[Control, str]]:
    """Ground programs to try in turn, each with what it can prove."""
    main, beliefs = trimmed(puzzle, run), None
    wants_variety = run.options.seed is not None and not puzzle.has_variants
    normal = [] if wants_variety else [NORMAL_FORM]
    samples = {type(fact): fact for fact in main.facts}
    schedule = findings("latin/speed/schedule.lp", [*samples.values()])["attempt"]
    for _, proves, conflicts, file, constant, value, belief_round in schedule:
        if proves == "either" and run.options.clingo_options is not None:
            yield run.ground(replace(main, encodings=[*main.encodings, *normal])), proves
            return
        if belief_round and beliefs == []:  # this grid gets no advice
            continue
        facts = puzzle.without_clues()._facts() if proves == "unsolvable" else main.facts
        attempt = Program(
            [*main.encodings, *normal * (proves == "either"), f"latin/speed/{file}.lp"],
            [*facts, *(beliefs or [] if belief_round > 1 else [])],
            constants={constant: value},
            options=[f"--solve-limit={conflicts}"],
            tuning=[*main.tuning, *["--del-max=1000"] * bool(belief_round)],
        )
        control = run.ground(attempt)
        if conflicts:
            yield control, proves
        reached = control.symbolic_atoms.by_signature("odds9", 5)
        beliefs = [Resumed(Raw(atom.symbol)) for atom in reached]


def trimmed(puzzle: Latin, run: Run) -> Program:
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
