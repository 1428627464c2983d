"""Drives the search: iterative deepening, the clock, threads and the best line."""

import ctypes
import math
import mmap
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress
from types import FunctionType
from typing import Any, NamedTuple

from pyclingo_glue.core.errors import TIME_LIMIT, InputError, LimitReached
from pyclingo_glue.core.kernel.primitives import Memory
from pyclingo_glue.engines.compiling import Functions
from pyclingo_glue.engines.games import search
from pyclingo_glue.engines.games.game import UNSIGNED, Game, Position
from pyclingo_glue.engines.games.search import AGE, BEST, INFINITY, LEADER, NODES, PASS, STACK, STOP
from pyclingo_glue.engines.games.signatures import UNIT

CAUTIONS = (0, 260, 200, 150, 110, 80)  # by selectivity: ProbCut's margin, in % of its error
USUAL_SELECTIVITY = 4
SELECTIVE_ENDING = 17  # from so many empty cells, a selective search prepares the exact one
ASPIRATION = 120  # the first window reaches this far from the guess, on either side
LAST_LEAP = 11  # from this far before the end, one more estimate costs more than it saves
SELECTIVE_LEAP = 8  # likewise, where estimates are selective and so cheaper
QUICK_DEPTH, QUICK_PRUNED_DEPTH = 3, 5  # over before a thread could take the search up
SHORTEST_WAIT, LONGEST_WAIT = 0.001, 1e6  # seconds


class Finding(NamedTuple):
    """The outcome of one search. `value` is in hundredths of a point, for the side to move."""

    move: int | None
    value: int
    depth: int
    exact: bool
    nodes: int = 0
    selectivity: int = 0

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
        patterns: bytes = b"",
    ) -> None:
        super().__init__(functions)
        if (size := functions["pattern_bytes"]()) not in (0, len(patterns)):
            cause = f"the patterns need a file patterns.tables of {size:,} bytes"
            raise InputError(f"{cause}, not {len(patterns):,}", "kind")
        self.algorithm, self.table_bits = algorithm, table_bits
        self.seconds_left: Callable[[], float] = lambda: math.inf
        self.nodes = 0
        is_compiled = not isinstance(functions["negascout"], FunctionType)
        self.has_table = algorithm in ("negascout", "mtdf")
        self.has_probcut = algorithm == "negascout" and functions["error_at_start"](0, 0) > 0
        self.quick_depth = QUICK_PRUNED_DEPTH
        if not is_compiled or not self.has_table:
            threads, self.quick_depth = 1, QUICK_DEPTH
        self._patterns = patterns  # compiled code has only their address
        self._entries: Any = memoryview(patterns).cast("b")
        if is_compiled:
            self._entries = ctypes.cast(ctypes.c_char_p(patterns), ctypes.c_void_p).value
        self._zeros: Callable[[int], Memory] = _pages if is_compiled else lambda _: defaultdict(int)
        self._threads, self._pool = threads, ThreadPoolExecutor(threads)
        self.forget()

    def forget(self) -> None:
        mask = (1 << self.table_bits) - 1
        self._table = self._zeros(search.BUCKET_SIZE * (mask + 1))
        local_size = search.ENDINGS + search.ENDING_SIZE * ((mask & search.ENDING_MASK) + 1)
        self._locals = [self._zeros(local_size) for _ in range(self._threads)]
        for local in self._locals:
            local[search.BUCKET_MASK], local[search.PATTERNS] = mask, self._entries

    def depths(
        self, position: Position, limit: int | None = None, leap: int = LAST_LEAP
    ) -> list[int]:
        """The depths to search one after the other."""
        empties = self.empties(position)
        if limit is not None and limit < empties:
            return [*range(1, limit + 1)]
        if empties <= 1:
            return [empties]
        return [*range(1, max(empties - leap, 1) + 1), empties]

    def deepen(
        self, position: Position, limit: int | None = None, selectivity: int = 0
    ) -> Iterator[Finding]:
        """Ever better findings, up to the exact one or that of the depth `limit`."""
        for local in self._locals:
            local[AGE] += 1
        guess = 0
        for depth, level in self._steps(position, limit, selectivity if self.has_probcut else 0):
            finding = self.find(position, depth, guess, level)
            yield finding
            if finding.exact:
                return
            guess = finding.value

    def _steps(
        self, position: Position, limit: int | None, selectivity: int
    ) -> Iterator[tuple[int, int]]:
        """Depths, each with its selectivity. The end of the game is searched without, at last."""
        empties = self.empties(position)
        for depth in self.depths(position, limit, SELECTIVE_LEAP if selectivity else LAST_LEAP):
            if depth < empties or (selectivity and empties >= SELECTIVE_ENDING):
                yield depth, selectivity
            if depth == empties:
                yield depth, 0

    def find(self, position: Position, depth: int, guess: int = 0, selectivity: int = 0) -> Finding:
        """The value and a best move at one depth. A good guess at the value makes it faster."""
        moves, before = self.moves(position), self.nodes
        if not moves:
            return Finding(None, self.functions["score"](*position), 0, exact=True)
        self._select(selectivity)
        is_proof = depth >= self.empties(position) and not selectivity
        if not self.has_table:
            value, move = self.search(position, depth)
        elif is_proof:
            value, move = self.close_in(position, depth, round(guess / UNIT) * UNIT)
        elif self.algorithm == "mtdf":
            value, move = self.close_in(position, depth, guess)
        else:
            value, move = self._aspire(position, depth, guess)
        if selectivity and self.is_decisive(value):  # such a score would pass for a proof
            return self.find(position, depth, value)
        exact = is_proof or self.is_decisive(value)
        move = PASS if moves == [PASS] else move
        return Finding(move, value, depth, exact, self.nodes - before, selectivity)

    def leader(self) -> int | None:
        """The best move so far of the depth that was searched last, even if it was cut short."""
        return self._locals[0][LEADER] & UNSIGNED or None

    def _select(self, selectivity: int) -> None:
        for local in self._locals:
            local[search.SELECTIVITY], local[search.CAUTION] = selectivity, CAUTIONS[selectivity]
            local[LEADER] = PASS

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

    def varied(self, position: Position, finding: Finding, seed: int) -> Finding:
        """The finding with any of the moves that are as good."""
        moves, value = self.moves(position), finding.value
        for move in random.Random(seed).sample(moves, len(moves)):
            if move == finding.move:
                break
            reply, _ = self.search(self.play(position, move), finding.depth - 1, -value, 1 - value)
            if -reply >= value:
                return finding._replace(move=move)
        return finding

    def line(self, position: Position, finding: Finding) -> list[int]:
        """The moves that a finding expects, as far as the time allows."""
        line, move, depth, value = [], finding.move, finding.depth, finding.value
        self._select(finding.selectivity)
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

    def _aspire(self, position: Position, depth: int, guess: int) -> tuple[int, int]:
        """A narrow window around the guess, which widens on the side where the value lies."""
        lowest, highest = -self.top_score - 1, self.top_score
        reach = ASPIRATION if depth > QUICK_DEPTH else INFINITY
        alpha, beta = guess - reach, guess + reach
        while True:
            value, move = self.search(position, depth, max(alpha, lowest), min(beta, highest))
            reach *= 2
            if value <= alpha:
                alpha = value - reach
            elif beta <= value < highest:
                beta = value + reach
            else:
                return value, move

    def close_in(self, position: Position, depth: int, guess: int) -> tuple[int, int]:
        """MTD(f): a series of null windows. Exact scores are few, so it suits them best."""
        lower, upper, best = -self.top_score - 1, self.top_score, PASS
        value = min(guess, upper)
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
            if self.has_table and depth:
                return self.functions["negascout"](*window, STACK, local, self._table)
            return self.functions["minimax"](*window, self.algorithm != "minimax", local)

        value, local = self._race(run, depth)
        return value, local[BEST] & UNSIGNED

    def _race(self, run: Callable[[Memory], int], depth: int) -> tuple[int, Memory]:
        """Every thread runs the whole search, and they share it out through the table."""
        runners = {}
        for local in self._locals:
            local[STOP] = local[NODES] = 0
        try:
            if depth <= self.quick_depth:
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


def selectivity_for(wanted: int | None, depth: int | None) -> int:
    """A search of a given depth looks at every move, unless it is told otherwise."""
    if wanted is None:
        return USUAL_SELECTIVITY if depth is None else 0
    return wanted


def _pages(words: int) -> Memory:
    """Fresh pages cost nothing until they are touched, and are aligned for the table's buckets."""
    pages = mmap.mmap(-1, 8 * words, flags=mmap.MAP_PRIVATE)
    with suppress(AttributeError, OSError):  # large pages are Linux's, and only faster
        pages.madvise(mmap.MADV_HUGEPAGE)
    return (ctypes.c_int64 * words).from_buffer(pages)
