"""From the symbols of an answer set to clorm's predicates."""

from collections.abc import Iterable
from typing import Any

import clingo
import clorm

from pyclingo_glue.core.errors import InputError


class Decoder(dict[clingo.Symbol, Any]):
    """Turns atoms into clorm predicates, and remembers them: answers share most of their atoms.

    Atoms of other signatures are passed over. One of ours with the wrong arguments is an error.
    """

    def __init__(self, *predicates: type[clorm.Predicate]) -> None:
        self._unifier = clorm.Unifier(predicates)
        self._signatures = [(kind.meta.name, kind.meta.arity) for kind in predicates]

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
