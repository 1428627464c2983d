"""Answer sets by the million. Only this module reaches under clingo's Python wrappers."""

from collections.abc import Iterable
from typing import Any

import clingo
import clorm
from clingo._internal import _c_call, _ffi, _lib  # type: ignore[attr-defined]

from pyclingo_glue.core.errors import InputError


def solve_unseen(control: Any) -> clingo.SolveResult:
    """As `control.solve()`, which would call into Python for each model: a quarter of a count."""
    solve, nothing = _lib.clingo_control_solve, _ffi.NULL
    raw = _c_call("clingo_solve_handle_t*", solve, control._rep, 0, nothing, 0, nothing, nothing)
    handle = clingo.SolveHandle(raw, None)
    with handle:
        return handle.get()


class Decoder(dict[int, Any]):
    """Turns atoms into clorm predicates, and remembers them: answers share most of their atoms.

    Atoms of other signatures are passed over. One of ours with the wrong arguments is an error.
    """

    def __init__(self, *predicates: type[clorm.Predicate]) -> None:
        self._unifier = clorm.Unifier(predicates)
        self._signatures = [(kind.meta.name, kind.meta.arity) for kind in predicates]

    def __call__(self, symbols: Iterable[clingo.Symbol]) -> list[Any]:
        # clingo's own integers for the symbols: hashing their wrappers costs several times more.
        handles = getattr(symbols, "_p_symbols", None) or [symbol._rep for symbol in symbols]
        return [atom for atom in map(self.__getitem__, handles) if atom is not None]

    def __missing__(self, handle: int) -> Any:
        symbol, atom = clingo.Symbol(handle), None
        if symbol.type == clingo.SymbolType.Function:
            atom = self._unifier.unify_symbol(symbol)
        # clorm drops what does not fit, in silence.
        if atom is None and any(symbol.match(*ours) for ours in self._signatures):
            raise InputError(f"the atom {symbol} has arguments of the wrong type")
        self[handle] = atom
        return atom
