"""From the symbols of an answer set to clorm's predicates."""

from collections.abc import Iterable
from typing import Any

import clingo
import clorm

from pyclingo_glue.core.errors import InputError


def signatures(predicates: Iterable[Any]) -> list[tuple[str, int]]:
    """The name and the arity of each of these clorm classes, or of their instances."""
    return [(each.meta.name, each.meta.arity) for each in predicates]


def written_signatures(predicates: Iterable[Any]) -> list[str]:
    """Likewise, as in `cell/3`."""
    return [f"{name}/{arity}" for name, arity in signatures(predicates)]


class Decoder(dict[clingo.Symbol, Any]):
    """Turns atoms into clorm predicates, and remembers them: answers share most of their atoms.

    Atoms of other signatures are passed over. One of ours with the wrong arguments is an error.
    """

    def __init__(self, *predicates: type[clorm.Predicate]) -> None:
        self._unifier = clorm.Unifier(predicates)
        self._signatures = signatures(predicates)

    def __call__(self, symbols: Iterable[clingo.Symbol]) -> list[Any]:
        return [atom for symbol in symbols if (atom := self[symbol]) is not None]

    def __missing__(self, symbol: clingo.Symbol) -> Any:
        atom = None
        if symbol.type == clingo.SymbolType.Function:
            atom = self._unifier.unify_symbol(symbol)
        # clorm drops what does not fit, in silence.
        if atom is None and any(symbol.match(*ours) for ours in self._signatures):
            raise InputError(f"the atom {symbol} has arguments of the wrong type")
        self[symbol] = atom
        return atom
