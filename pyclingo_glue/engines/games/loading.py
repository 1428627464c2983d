"""From a game's `engine.lp` to an engine for a job: compiled, if the time limit allows."""

import functools
import math
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from pyclingo_glue.core.kernel import function, lift
from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.core.rules import encoding_text
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.games import search
from pyclingo_glue.engines.games.engine import Engine
from pyclingo_glue.engines.games.game import Functions, Game, Position
from pyclingo_glue.engines.games.signatures import engine_signatures

COMPILING = "compiling the rules and the search, which takes some seconds, once"
UNCOMPILED = (
    "searching uncompiled, which is far slower: the time limit came before compiling was done;"
    " one run without a limit cures this"
)
THINKING_SECONDS = 10.0
PATIENCE = 0.8  # the share of its time for which a job waits for the compiler
LARGEST_TABLE_BITS = 21  # 128 MB

_loaded: dict[tuple[str, int], Functions] = {}
_under_way: dict[tuple[str, int], Future[Functions]] = {}


class _ColdCache(Exception):
    """Compiling must not hold up a job with a time limit."""


def compiled(program: str, size: int, on_compile: Callable[[], object] = lambda: None) -> Functions:
    from pyclingo_glue.core.kernel import native

    if (program, size) not in _loaded:
        _loaded[program, size] = native.load(program, engine_signatures, search, on_compile, n=size)
    return _loaded[program, size]


@functools.cache
def uncompiled(program: str, size: int) -> Functions:
    kernel = lift(program, n=size)
    rules = {name: function(kernel, each) for name, each in engine_signatures(kernel).items()}
    return rules | bind(search, rules)


def engine_for(
    run: Run, kind: str, size: int, position: Position, seconds: float = math.inf
) -> Engine:
    """An engine that stops at the job's time limit, or else after `seconds`."""
    options, cpu = run.options, time.process_time()
    functions = _in_time(run, encoding_text(f"{kind}/engine.lp"), size)
    run.add("startup_seconds", time.process_time() - cpu)
    table_bits = min(max(Game(functions).empties(position) - 4, 8), LARGEST_TABLE_BITS)
    if options.memory_limit:  # a quarter of it, in buckets of 64 bytes
        table_bits = min(table_bits, int(options.memory_limit * 2**12).bit_length() - 1)
    engine = Engine(functions, options.algorithm or "negascout", options.threads, table_bits)
    engine.deadline = time.monotonic() + (run.remaining() if options.time_limit else seconds)
    return engine


def _in_time(run: Run, program: str, size: int) -> Functions:
    """Under a time limit a thread compiles, which goes on from job to job until it is done."""

    def on_compile() -> None:
        run.note(COMPILING)
        if run.options.time_limit:
            raise _ColdCache

    if (program, size) not in _under_way:
        try:
            return compiled(program, size, on_compile)
        except _ColdCache:
            uncompiled(program, size)  # now, before the compiler competes for the interpreter
            _under_way[program, size] = ThreadPoolExecutor(1).submit(compiled, program, size)
    try:
        return _under_way[program, size].result(min(PATIENCE * run.remaining(), 1e8))
    except TimeoutError:
        run.note(UNCOMPILED)
        return uncompiled(program, size)
