"""Finds rules that ask how a position came about, which no instance and no search keeps."""

from collections import defaultdict
from collections.abc import Sequence

import clingo

from pyclingo_glue.core.program import Program

_PAST = ("child(before,", "own(before,", "foe(before,", "move(now,")
_PIECES = ("own(now,", "foe(now,")
_VERDICTS = ("legal(now,", "over(now)", "counted(now,", "own(next,", "foe(next,")


class _Dependents(clingo.Observer):
    """For each atom of a ground program, the heads of the rules whose bodies mention it."""

    def __init__(self) -> None:
        self.of: dict[int, list[int]] = defaultdict(list)

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        for literal in body:
            self.of[abs(literal)] += head

    def weight_rule(
        self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]
    ) -> None:
        self.rule(choice, head, [literal for literal, _ in body])


def looks_back(program: Program) -> bool:
    """Whether the past of `games/history.lp` bears on the game other than through the pieces."""
    dependents = _Dependents()
    control = program.ground(prepare=lambda control: control.register_observer(dependents))

    def atoms(beginnings: tuple[str, ...]) -> set[int]:
        names = {beginning.partition("(")[0] for beginning in beginnings}
        signatures = (each for each in control.symbolic_atoms.signatures if each[0] in names)
        found = (atom for each in signatures for atom in control.symbolic_atoms.by_signature(*each))
        return {atom.literal for atom in found if str(atom.symbol).startswith(beginnings)}

    reached = list(atoms(_PAST))
    seen = {*reached, *atoms(_PIECES)}
    for atom in reached:
        reached += set(dependents.of[atom]) - seen
        seen.update(dependents.of[atom])
    return not atoms(_VERDICTS).isdisjoint(reached)
