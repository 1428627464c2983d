"""One grounding of a puzzle without its clues, to try many sets of clues on."""

from dataclasses import replace

import clingo

from pyclingo_glue.core.clues import Trial
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.latin import facts, predicates
from pyclingo_glue.kinds.latin.instance import INVALID, Instance
from pyclingo_glue.kinds.latin.notation import Entry
from pyclingo_glue.kinds.latin.shortcuts import PRUNING, QUICK_BLAME


def clue_trial(puzzle: Instance, run: Run) -> tuple[Trial[Entry], clingo.Control]:
    """A user's rules may speak of the clues themselves, so under them those facts are left open."""
    are_inputs = not run.options.allows(QUICK_BLAME)
    atom, numbers = facts.clue if are_inputs else predicates.entry, puzzle.numbers()
    clues = {clue: atom(*clue[:3], numbers[clue[3]]) for clue in puzzle.clues()}
    program = puzzle.without_clues()._program(run.options)
    if are_inputs:
        program = replace(program, open_facts=[*clues.values()], omitted=[INVALID, *PRUNING.files])
    control = run.ground(program)
    return Trial(
        run, control, {clue: fact.raw for clue, fact in clues.items()}, are_inputs
    ), control
