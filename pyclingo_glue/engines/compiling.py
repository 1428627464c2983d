"""What the engines share about machine code, which is slow to make and quick to load."""

import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from pyclingo_glue.core.run import Run

Functions = Mapping[str, Callable[..., int]]
"""A search's functions by name, compiled or plain."""
OnCompile = Callable[[], object]
"""Called if the cache lacks the code, before the compiler starts."""


class _NotCached(Exception):
    pass


def may_compile() -> bool:
    """Unless numba's own switch forbids it."""
    return os.getenv("NUMBA_DISABLE_JIT", "") in ("", "0")


def if_cached(load: Callable[[OnCompile], Functions]) -> Functions | None:
    """What `load` gives, if it need not compile."""

    def give_up() -> None:
        raise _NotCached

    try:
        return load(give_up)
    except _NotCached:
        return None


@contextmanager
def starting_up(run: Run) -> Iterator[None]:
    """Count a block's CPU time as start-up, for which a limit on CPU time does not charge."""
    started = time.process_time()
    try:
        yield
    finally:
        run.add("startup_seconds", time.process_time() - started)
