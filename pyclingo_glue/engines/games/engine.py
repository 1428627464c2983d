"""Drives the search: iterative deepening, the clock, threads and the best line."""

import ctypes
import math
import mmap
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress
from types import FunctionType
from typing import NamedTuple

from pyclingo_glue.core.errors import TIME_LIMIT, LimitReached
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.engines.games import search
from pyclingo_glue.engines.games.game import Functions, Game, Position
from pyclingo_glue.engines.games.search import AGE, BEST, INFINITY, NODES, PASS, STACK, STOP
from pyclingo_glue.engines.games.signatures import UNIT

LAST_LEAP = 11  # from this far before the end, one more estimate costs more than it saves
QUICK_DEPTH = 3  # a search this shallow is over before a thread could take it up
SHORTEST_WAIT, LONGEST_WAIT = 0.001, 1e6  # seconds
STACK_WORDS = 1 << 14  # more than 64 move lists of 64 moves need


class Finding(NamedTuple):
    """The outcome of one search. `value` is in hundredths of a point, for the side to move."""

    move: int | None
    value: int
    depth: int
    exact: bool
    nodes: int = 0

    @property
    def score(self) -> float:
        return self.value // UNIT if self.exact else self.value / UNIT


class Engine(Game):
    """One game's search with its memory. Out of time, a search raises `LimitReached`."""

    def __init__(
        self,
        functions: Functions,
        algorithm: str = "negascout",
        threads: int = 1,
        table_bits: int = 16,
    ) -> None:
        super().__init__(functions)
        self.algorithm, self.table_bits = algorithm, table_bits
        self.seconds_left: Callable[[], float] = lambda: math.inf
        self.nodes = 0
        is_compiled = not isinstance(functions["negascout"], FunctionType)
        if not is_compiled or algorithm != "negascout":
            threads = 1
        self._zeros: Callable[[int], Memory] = _pages if is_compiled else lambda _: defaultdict(int)
        self._locals = [self._zeros(STACK_WORDS) for _ in range(threads)]
        for local in self._locals:
            local[search.BUCKET_MASK] = (1 << table_bits) - 1
        self._pool = ThreadPoolExecutor(threads)
        self.forget()

    def forget(self) -> None:
        self._table = self._zeros(search.BUCKET_SIZE << self.table_bits)

    def depths(self, position: Position, limit: int | None = None) -> list[int]:
        """The depths to search one after the other."""
        empties = self.empties(position)
        if limit is not None and limit < empties:
            return [*range(1, limit + 1)]
        if empties <= 1:
            return [empties]
        return [*range(1, max(empties - LAST_LEAP, 1) + 1), empties]

    def deepen(self, position: Position, limit: int | None = None) -> Iterator[Finding]:
        """Ever better findings, up to the exact one or that of the depth `limit`."""
        for local in self._locals:
            local[AGE] += 1
        guess = 0
        for depth in self.depths(position, limit):
            finding = self.find(position, depth, guess)
            yield finding
            if finding.exact:
                return
            guess = finding.value

    def find(self, position: Position, depth: int, guess: int = 0) -> Finding:
        """The value and a best move at one depth. A good guess at the value makes it faster."""
        moves, before = self.moves(position), self.nodes
        if not moves:
            return Finding(None, self.functions["score"](*position), 0, exact=True)
        is_to_the_end = depth >= self.empties(position)
        if self.algorithm != "negascout":
            value, move = self.search(position, depth)
        elif is_to_the_end:
            value, move = self._close_in(position, depth, guess)
        else:
            value, move = self.search(position, depth, -self.top_score - 1, self.top_score)
        exact = is_to_the_end or self.is_decisive(value)
        return Finding(PASS if moves == [PASS] else move, value, depth, exact, self.nodes - before)

    def is_decisive(self, value: int) -> bool:
        """No estimate reaches the top score, so to find it, at whatever depth, is to prove it."""
        return abs(value) == self.top_score

    def solve(self, position: Position, guess: int) -> Finding:
        """The exact finding, for a position whose value is probably `guess`."""
        if not self.is_decisive(guess):
            return self.find(position, self.empties(position), guess)
        *_, finding = self.deepen(position)  # the end may be near, and the quickest win is best
        return finding

    def worth(self, position: Position, move: int, depth: int, guess: int = 0) -> Finding:
        """What `find` would give, were this the only move."""
        reply = self.find(self.play(position, move), depth - (move != PASS), -guess)
        return Finding(move, -reply.value, depth, reply.exact)

    def line(self, position: Position, finding: Finding) -> list[int]:
        """The moves that a finding expects, as far as the time allows."""
        line, move, depth, value = [], finding.move, finding.depth, finding.value
        with suppress(LimitReached):
            while move is not None:
                line.append(move)
                position = self.play(position, move)
                depth, value, moves = depth - (move != PASS), -value, self.moves(position)
                if moves == [PASS]:
                    move = PASS
                elif self.is_decisive(value):
                    move = self.solve(position, value).move
                elif moves and depth:
                    _, move = self.search(position, depth, value - 1, value + 1)
                else:
                    move = None
        return line

    def perft(self, position: Position, depth: int) -> int:
        if depth == 0:
            return 1
        return self._race(lambda local: self.functions["perft"](*position, depth, local), depth)[0]

    def _close_in(self, position: Position, depth: int, guess: int) -> tuple[int, int]:
        """Exact scores are few, so a series of null windows beats one wide search."""
        lower, upper, best = -self.top_score - 1, self.top_score, PASS
        value = min(round(guess / UNIT) * UNIT, upper)
        while lower < upper:
            beta = max(value, lower + 1)
            value, move = self.search(position, depth, beta - 1, beta)
            if value >= beta:
                lower, best = value, move
            else:
                upper = value
        return lower, best

    def search(
        self, position: Position, depth: int, alpha: int = -INFINITY, beta: int = INFINITY
    ) -> tuple[int, int]:
        """One search with a window: a fail-soft value, and the move that gave it."""

        def run(local: Memory) -> int:
            window = (*position, depth, alpha, beta)
            if self.algorithm == "negascout" and depth:
                return self.functions["negascout"](*window, STACK, local, self._table)
            return self.functions["minimax"](*window, self.algorithm != "minimax", local)

        value, local = self._race(run, depth)
        return value, local[BEST] % (1 << 64)

    def _race(self, run: Callable[[Memory], int], depth: int) -> tuple[int, Memory]:
        """Every thread runs the whole search, and they share it out through the table."""
        runners = {}
        for local in self._locals:
            local[STOP] = local[NODES] = 0
        try:
            if depth <= QUICK_DEPTH:
                return run(self._locals[0]), self._locals[0]
            for local in self._locals:
                runners[self._pool.submit(run, local)] = local
            # The clock may count CPU time, which several threads spend faster than it passes.
            while (seconds := self.seconds_left()) > 0:
                timeout = min(max(seconds / len(runners), SHORTEST_WAIT), LONGEST_WAIT)
                for winner in wait(runners, timeout, FIRST_COMPLETED).done:
                    return winner.result(), runners[winner]
            raise LimitReached(TIME_LIMIT)
        finally:  # also on Ctrl-C
            for local in self._locals:
                local[STOP] = 1
            wait(runners)
            self.nodes += sum(local[NODES] for local in self._locals)


def _pages(words: int) -> Memory:
    """Fresh pages cost nothing until they are touched, and are aligned for the table's buckets."""
    pages = mmap.mmap(-1, 8 * words, flags=mmap.MAP_PRIVATE)
    with suppress(AttributeError, OSError):  # large pages are Linux's, and only faster
        pages.madvise(mmap.MADV_HUGEPAGE)
    return (ctypes.c_int64 * words).from_buffer(pages)
