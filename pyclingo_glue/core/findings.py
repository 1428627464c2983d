"""Asks the grounder a question: what a program with exactly one answer set shows, as plain data."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import clingo
import clorm

from pyclingo_glue.core.program import Program


def findings(
    encoding: str, facts: Sequence[clorm.Predicate], *parts: str, **constants: int
) -> defaultdict[str, list[Any]]:
    """The arguments of the shown atoms, in order, by the atoms' names. `parts` are more files."""
    found = defaultdict(list)
    for atom in _shown(Program([encoding, *parts], facts, constants)):
        found[atom.name].append(tuple(map(_plain, atom.arguments)))
    return found


def faults(kind: str, facts: Sequence[clorm.Predicate]) -> list[tuple[str, list[Any]]]:
    """The name and the arguments inside each `problem/1` that a kind's `check.lp` finds."""
    shown = _shown(Program([f"{kind}/check.lp"], facts))
    terms = [atom.arguments[0] for atom in shown if atom.match("problem", 1)]
    return [(term.name, [*map(_plain, term.arguments)]) for term in terms]


def _shown(program: Program) -> list[clingo.Symbol]:
    control = program.ground()  # its handle does not keep it alive
    with control.solve(yield_=True) as answers:
        return sorted(next(iter(answers)).symbols(shown=True))


def _plain(term: clingo.Symbol) -> int | str:
    sort = term.type
    if sort == clingo.SymbolType.Number:
        return term.number
    return term.string if sort == clingo.SymbolType.String else str(term)
