"""From the text of a game's rules to an engine for a job: compiled, if the time limit allows."""

import functools
from concurrent.futures import Future, ThreadPoolExecutor

from pyclingo_glue.core.kernel import function, lift
from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.compiling import (
    Functions,
    OnCompile,
    if_cached,
    may_compile,
    starting_up,
)
from pyclingo_glue.engines.games import search
from pyclingo_glue.engines.games.engine import LONGEST_WAIT, Engine
from pyclingo_glue.engines.games.signatures import engine_signatures

COMPILING = "compiling the rules and the search, which takes some seconds, once"
UNCOMPILED = (
    "searching uncompiled, which is far slower: the time limit came before compiling was done;"
    " one run without a limit cures this"
)
THINKING_SECONDS = 10.0
PATIENCE = 0.8  # the share of its time for which a job waits for the compiler
SMALLEST_TABLE_BITS, LARGEST_TABLE_BITS = 8, 21  # 16 kB, 128 MB
BUCKETS_PER_MEGABYTE = 1 << 14

_loaded: dict[str, Functions] = {}
_under_way: dict[str, Future[Functions]] = {}


def compiled(program: str, on_compile: OnCompile = lambda: None) -> Functions:
    """The search as machine code, unless numba's own switch forbids that."""
    if not may_compile():
        return uncompiled(program)
    from pyclingo_glue.core.kernel import native  # llvmlite is slow to import

    if program not in _loaded:
        _loaded[program] = native.load(program, engine_signatures, search, on_compile)
    return _loaded[program]


@functools.cache
def uncompiled(program: str) -> Functions:
    kernel = lift(program)
    rules = {name: function(kernel, each) for name, each in engine_signatures(kernel).items()}
    return rules | bind(search, rules)


def engine_for(
    run: Run, program: str, patterns: bytes, empties: int, seconds: float, transposes_often: bool
) -> Engine:
    """An engine that stops at the job's time limit, or else after `seconds`.

    Its table is made for positions with so many `empties`.
    """
    with starting_up(run):
        functions = _in_time(run, program)
    options = run.options
    useful_bits = empties + 3 if transposes_often else empties - 5  # more only cost time to clear
    table_bits = min(max(useful_bits, SMALLEST_TABLE_BITS), LARGEST_TABLE_BITS)
    if options.memory_limit:
        buckets = int(options.memory_limit / 4 * BUCKETS_PER_MEGABYTE)
        table_bits = min(table_bits, buckets.bit_length() - 1)
    algorithm = options.algorithm or "negascout"
    engine = Engine(functions, algorithm, options.threads, table_bits, patterns)
    deadline = run.now() + seconds
    engine.seconds_left = run.remaining if options.time_limit else lambda: deadline - run.now()
    return engine


def _in_time(run: Run, program: str) -> Functions:
    """Under a time limit a thread compiles, which goes on from job to job until it is done."""
    if program not in _under_way:
        if not run.options.time_limit:
            return compiled(program, lambda: run.note(COMPILING))
        if functions := if_cached(functools.partial(compiled, program)):
            return functions
        run.note(COMPILING)
        uncompiled(program)  # now, before the compiler competes for the interpreter
        _under_way[program] = ThreadPoolExecutor(1).submit(compiled, program)
    try:
        return _under_way[program].result(min(PATIENCE * run.remaining(), LONGEST_WAIT))
    except TimeoutError:
        run.note(UNCOMPILED)
        return uncompiled(program)
