"""One grounding of a puzzle without its clues, to try many sets of clues on."""

from collections.abc import Iterable

from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.latin.predicates import Cell, Mate
from pyclingo_glue.kinds.latin.puzzle import Latin

Clue = tuple[int, int, int, str]
"""Square, row, column and symbol."""


class Trial:
    def __init__(self, puzzle: Latin, run: Run) -> None:
        self._run = run
        self._control = run.ground(puzzle.without_clues()._program(run.options))
        self._literals: dict[Clue, int] = {}
        numbers = puzzle.numbers()
        for clue in puzzle.clues():
            square, row, column, symbol = clue
            entry = row, column, numbers[symbol]
            atom = self._control.symbolic_atoms[
                (Cell(*entry) if square == 1 else Mate(square, *entry)).raw
            ]
            if atom is None:  # assuming an unknown atom would pass for a conflict
                raise Undecided("the encoding cannot hold one of the clues")
            self._literals[clue] = atom.literal

    def conflict(self, clues: Iterable[Clue], without: Clue | None = None) -> list[Clue] | None:
        """Those of the clues that rule out every solution, or every one without the given entry.

        None if there is such a solution.
        """
        self._run.check_time()
        assumed = {self._literals[clue]: clue for clue in clues}
        denied = [-self._literals[without]] if without else []
        core: set[int] = set()
        with self._run.clock("solve_seconds"):
            outcome = self._control.solve([*denied, *assumed], on_core=core.update)
        if outcome.unknown:
            raise Undecided("clingo's search limit was reached")
        return None if outcome.satisfiable else [c for key, c in assumed.items() if key in core]
