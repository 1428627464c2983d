"""From a game's `engine.lp` to the functions of its search, compiled or not."""

import time
from collections.abc import Callable

from pyclingo_glue.core.kernel import function, lift
from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.core.rules import encoding_text
from pyclingo_glue.core.run import Run
from pyclingo_glue.kinds.games import search
from pyclingo_glue.kinds.games.engine import Engine
from pyclingo_glue.kinds.games.game import Functions
from pyclingo_glue.kinds.games.signatures import engine_signatures

COMPILING = "compiling the rules and the search, which takes some seconds, once"
NO_TIME_TO_COMPILE = (
    "searching uncompiled, which is far slower: the time limit is too short for compiling;"
    " run once without a limit"
)
COMPILE_SECONDS = 9.0
LARGEST_TABLE_BITS = 21  # 128 MB

_loaded: dict[tuple[str, int], Functions] = {}


class _NoTime(Exception):
    """The cache is cold, and the job would be killed before it is filled."""


def compiled(program: str, size: int, on_compile: Callable[[], object] = lambda: None) -> Functions:
    from pyclingo_glue.core.kernel import native

    if (program, size) not in _loaded:
        _loaded[program, size] = native.load(program, engine_signatures, search, on_compile, n=size)
    return _loaded[program, size]


def uncompiled(program: str, size: int) -> Functions:
    kernel = lift(program, n=size)
    rules = {name: function(kernel, each) for name, each in engine_signatures(kernel).items()}
    return rules | bind(search, rules)


def engine_for(run: Run, kind: str, size: int, empties: int, seconds: float) -> Engine:
    """An engine for a job, which stops at the job's time limit, or else after `seconds`."""

    def on_compile() -> None:
        if run.remaining() < COMPILE_SECONDS:
            raise _NoTime
        run.note(COMPILING)

    program, options, cpu = encoding_text(f"{kind}/engine.lp"), run.options, time.process_time()
    try:
        functions = compiled(program, size, on_compile)
    except _NoTime:
        run.note(NO_TIME_TO_COMPILE)
        functions = uncompiled(program, size)
    run.add("startup_seconds", time.process_time() - cpu)

    table_bits = min(max(empties - 4, 8), LARGEST_TABLE_BITS)
    if options.memory_limit:  # a quarter of it, in buckets of 64 bytes
        table_bits = min(table_bits, int(options.memory_limit * 2**12).bit_length() - 1)
    engine = Engine(functions, options.algorithm or "negascout", options.threads, table_bits)
    engine.deadline = time.monotonic() + (run.remaining() if options.time_limit else seconds)
    return engine
