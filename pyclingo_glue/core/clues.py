"""Minimal sets of clues, for `explain` and for `generate --unique`."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

import clingo

from pyclingo_glue.core.errors import Undecided
from pyclingo_glue.core.run import Run

Clue = TypeVar("Clue", bound=Hashable)


class Trial(Generic[Clue]):
    """One ground program, on which many sets of clues are tried as assumptions.

    Each clue has an atom. If `are_inputs`, these are the clues' own facts, left open, and that of
    a dropped clue is false. Otherwise they are atoms of the solution, and it is free.
    """

    def __init__(
        self,
        run: Run,
        control: clingo.Control,
        atoms: Mapping[Clue, clingo.Symbol],
        are_inputs: bool = False,
    ) -> None:
        self._run, self._control, self._are_inputs = run, control, are_inputs
        self._literals = {clue: literal_of(control, atom) for clue, atom in atoms.items()}

    def exclude(self, solution: Iterable[int]) -> None:
        """From now on, look only for answers in which not all of these literals hold."""
        with self._control.backend() as backend:
            backend.add_rule([], list(solution))

    def conflict(self, clues: Sequence[Clue]) -> list[Clue] | None:
        """Those of the clues that rule out every answer; None if there is an answer."""
        self._run.check_time()
        assumed = [self._literals[clue] for clue in clues]
        if self._are_inputs:
            assumed += [-literal for literal in sorted({*self._literals.values()} - {*assumed})]
        core: set[int] = set()
        with self._run.clock("solve_seconds"):
            outcome = self._control.solve(assumed, on_core=core.update)
        if outcome.unknown:
            raise Undecided("clingo's search limit was reached")
        if outcome.satisfiable:
            return None
        return [clue for clue in clues if self._literals[clue] in core]

    def minimal(
        self, clues: Sequence[Clue], on_progress: Callable[[list[Clue]], None] = lambda _: None
    ) -> list[Clue] | None:
        """Clues that leave no answer, though they do without any one; None if all leave one.

        The first clues are the first to go.
        """
        if (suspects := self.conflict(clues)) is None:
            return None
        while True:
            needed = self._needed(suspects, on_progress)
            # Rules may depend on the absence of a fact, so a clue may have become spare.
            if not self._are_inputs or len(needed) == len(suspects):
                return needed
            suspects = needed

    def _needed(self, clues: list[Clue], on_progress: Callable[[list[Clue]], None]) -> list[Clue]:
        needed, suspects = list[Clue](), list(clues)
        on_progress(clues)
        while suspects:
            clue = suspects.pop(0)
            if (core := self.conflict(needed + suspects)) is None:
                needed.append(clue)
            else:
                blamed = set(core)
                suspects = [other for other in suspects if other in blamed]
                on_progress(needed + suspects)
        return needed


def literal_of(control: clingo.Control, atom: clingo.Symbol) -> int:
    """An atom that grounding has ruled out gets a literal that is false."""
    known = control.symbolic_atoms[atom]
    if known is not None and known.literal:
        return known.literal
    with control.backend() as backend:
        return int(backend.add_atom())


def literals_fixing(
    control: clingo.Control, atoms: Iterable[clingo.Symbol], signatures: Iterable[tuple[str, int]]
) -> list[int]:
    """They hold in just the answers that have these atoms, and no other of those predicates."""
    wanted = set(atoms)
    possible = [atom for each in signatures for atom in control.symbolic_atoms.by_signature(*each)]
    absent = [-atom.literal for atom in possible if atom.literal and atom.symbol not in wanted]
    return absent + [literal_of(control, atom) for atom in sorted(wanted)]


def has_answer(control: clingo.Control, assumed: Sequence[int]) -> bool:
    with control.solve(assumed, yield_=True) as answers:
        if answers.model() is not None:
            return True
        if answers.get().unsatisfiable:
            return False
    raise Undecided("clingo's search limit was reached")
