"""Asks the grounder a question: what a program with exactly one answer set shows, as plain data."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import clingo
import clorm

from pyclingo_glue.core.program import Program, derive


def findings(
    encoding: str, facts: Sequence[clorm.Predicate], *parts: str
) -> defaultdict[str, list[Any]]:
    """The arguments of the shown atoms, in order, by the atoms' names. `parts` are more files."""
    found = defaultdict(list)
    for atom in derive(Program([encoding, *parts], facts)):
        found[atom.name].append(tuple(map(_plain, atom.arguments)))
    return found


def _plain(term: clingo.Symbol) -> int | str:
    sort = term.type
    if sort == clingo.SymbolType.Number:
        return term.number
    return term.string if sort == clingo.SymbolType.String else str(term)
