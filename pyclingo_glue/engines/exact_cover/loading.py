"""The search's functions: machine code from the kernel's cache, or plain Python."""

import os
from collections.abc import Callable

from pyclingo_glue.core.kernel import Signature, native
from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.engines.exact_cover import search
from pyclingo_glue.engines.exact_cover.layout import Functions

_loaded: list[Functions] = []


class _NotCached(Exception):
    pass


def may_compile() -> bool:
    return os.getenv("NUMBA_DISABLE_JIT", "0") == "0"


def functions(on_compile: Callable[[], object] = lambda: None) -> Functions:
    """It needs no rules of its own, so one compilation serves every puzzle."""
    if not may_compile():
        return bind(search, {})
    if not _loaded:
        _loaded.append(native.load("", _no_signatures, search, on_compile))
    return _loaded[0]


def is_compiled() -> bool:
    def refuse() -> None:
        raise _NotCached

    try:
        return may_compile() and bool(functions(refuse))
    except _NotCached:
        return False


def _no_signatures(kernel: object) -> dict[str, Signature]:
    return {}
