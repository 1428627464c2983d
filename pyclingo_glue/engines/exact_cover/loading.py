"""The search's functions: machine code from the kernel's cache, or plain Python."""

from types import ModuleType

from pyclingo_glue.core.kernel import native
from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.engines.compiling import Functions, OnCompile, if_cached, may_compile
from pyclingo_glue.engines.exact_cover import search

_loaded: dict[ModuleType, Functions] = {}


def functions(on_compile: OnCompile = lambda: None, module: ModuleType = search) -> Functions:
    """It needs no rules of its own, so one compilation serves every puzzle."""
    if not may_compile():
        return bind(module, {})
    if module not in _loaded:
        _loaded[module] = native.load("", lambda _: {}, module, on_compile)
    return _loaded[module]


def is_compiled(module: ModuleType = search) -> bool:
    return may_compile() and bool(if_cached(lambda on_compile: functions(on_compile, module)))
