"""The search's functions: machine code from the kernel's cache, or plain Python."""

import os
from collections.abc import Callable
from types import ModuleType

from pyclingo_glue.core.kernel import Signature, native
from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.engines.exact_cover import search
from pyclingo_glue.engines.exact_cover.layout import Functions

_loaded: dict[ModuleType, Functions] = {}


class _NotCached(Exception):
    pass


def may_compile() -> bool:
    return os.getenv("NUMBA_DISABLE_JIT", "0") == "0"


def functions(
    on_compile: Callable[[], object] = lambda: None, module: ModuleType = search
) -> Functions:
    """It needs no rules of its own, so one compilation serves every puzzle."""
    if not may_compile():
        return bind(module, {})
    if module not in _loaded:
        _loaded[module] = native.load("", _no_signatures, module, on_compile)
    return _loaded[module]


def is_compiled(module: ModuleType = search) -> bool:
    def refuse() -> None:
        raise _NotCached

    try:
        return may_compile() and bool(functions(refuse, module))
    except _NotCached:
        return False


def _no_signatures(kernel: object) -> dict[str, Signature]:
    return {}
