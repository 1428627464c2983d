"""The search's functions for a level: machine code for one of a few boards, or plain Python."""

import functools
import subprocess
import sys
import time
from contextlib import suppress
from typing import NamedTuple

from pyclingo_glue.core.encodings import STOCK
from pyclingo_glue.core.kernel import Kernel, lift
from pyclingo_glue.core.kernel.binding import bind
from pyclingo_glue.core.kernel.bitboards import plain_rules
from pyclingo_glue.core.kernel.cache import cache_folder
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.compiling import (
    Functions,
    OnCompile,
    if_cached,
    may_compile,
    starting_up,
)
from pyclingo_glue.engines.sokoban import (
    bound,
    corrals,
    features,
    packing,
    records,
    rules,
    slides,
    stepwise,
    walking,
)

MODULES = (rules, records, slides, bound, corrals, stepwise, packing, features, walking)
ENTRIES = (
    *("guess_futile", "prepare", "new_side", "greedy", "shortest", "retrace"),
    *("begin_unpacking", "unpack", "new_features", "by_features"),
    *("follow", "spread", "new_walker", "cheapest"),
)
COMPILE_SECONDS = 30
LIFTED_ROWS = 7
"""No rule reaches from the middle one of these to the edge."""


class Board(NamedTuple):
    """The size for which `any_level.lp` is lifted."""

    rows: int
    columns: int

    @property
    def words(self) -> int:
        return self.rows * self.columns // 64


COMPILED_BOARDS = (Board(16, 16), Board(16, 32), Board(32, 32))

_loaded: dict[Board, Functions] = {}


def compiled_board(least: Board) -> Board | None:
    if not may_compile():
        return None
    fitting = (b for b in COMPILED_BOARDS if b.rows >= least.rows and b.columns >= least.columns)
    return next(fitting, None)


def plain(kernel: Kernel) -> Functions:
    return bind(MODULES, plain_rules(kernel, rules.RULES))


@functools.lru_cache(maxsize=64)
def plain_for(board: Board) -> Functions:
    return plain(lifted_for(board))


def lifted_for(board: Board) -> Kernel:
    """Lifting takes over a millisecond a square, so a few rows stand for all."""
    rows = min(board.rows, LIFTED_ROWS)
    kernel = lift(STOCK.text("sokoban/any_level.lp"), rows=rows, columns=board.columns)
    kernel.repeat_row(rows // 2, board.columns, board.rows - rows)
    return kernel


def compiled(board: Board, on_compile: OnCompile = lambda: None) -> Functions:
    from pyclingo_glue.core.kernel import native  # it needs llvmlite

    if board not in _loaded:
        program = STOCK.text("sokoban/any_level.lp")
        _loaded[board] = native.load_wide(
            program, rules.RULES, MODULES, ENTRIES, board.words, on_compile, **board._asdict()
        )
    return _loaded[board]


def cached(board: Board, run: Run) -> Functions | None:
    """The compiled search, if that needs no waiting."""
    if board in _loaded:
        return _loaded[board]
    with starting_up(run):
        return if_cached(functools.partial(compiled, board))


def compile_in_time(board: Board, run: Run) -> bool:
    """Whether the compiled search is ready. A job that has no time to wait for the compiler
    leaves it to a process of its own, for the sake of the levels to come."""
    if run.remaining() > 2 * COMPILE_SECONDS:
        with starting_up(run):
            compiled(board, lambda: run.note("compiling the search for this size, once"))
    elif not cached(board, run):
        _compile_apart(board)
    return board in _loaded


def _compile_apart(board: Board) -> None:
    """A recent marker says that another process is at it already."""
    marker = cache_folder() / f"sokoban-{board.rows}x{board.columns}.started"
    with suppress(OSError):  # without a cache, the work would be lost
        if marker.exists() and time.time() - marker.stat().st_mtime < 4 * COMPILE_SECONDS:
            return
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()
        script = f"from {__name__} import Board, compiled; compiled({board!r})"
        subprocess.Popen(
            [sys.executable, "-P", "-c", script],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
