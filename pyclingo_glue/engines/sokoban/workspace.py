"""A level laid out in the search's memory, and the way back from nodes to pushes."""

import ctypes
import math
import mmap
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from pyclingo_glue.core.errors import MEMORY_LIMIT, LimitReached
from pyclingo_glue.core.kernel import Kernel, Signature, function
from pyclingo_glue.core.kernel.bitboards import cells, first
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.sokoban import engine, loading, records, rules, slides
from pyclingo_glue.engines.sokoban.engine import ANY_DEADLOCK, BoxPush, Cell, Game, each_way

LARGEST_MEMORY, BRIEF_MEMORY = 1 << 34, 1 << 28
"""Bytes of address space. Only the pages in use take up memory."""
OTHER_MB = 150
"""What the process needs besides the search, within a memory limit."""
USABLE_SHARE = 0.8
"""Of the rest: the last turn may double the table of positions."""
HEADROOM = 1.6
"""The most that one turn can add, as a factor: the table of positions and a queue may double."""
PLAIN_PATIENCE = 300_000
"""The work, of a second or two, that a process does in plain Python before it compiles."""
COMPILED_STRIDE, PLAIN_STRIDE = 200_000, 2000
"""The work between two looks at the clock: some hundredths of a second."""
STATIC = ("walkable(_)", "splits(_)", *each_way("futile({},_)"))
LETTERS = "lurd"


class CompilerDone(Exception):
    """The compiled search has become ready, and a search on plain Python should start again."""


class Tables(NamedTuple):
    """What `kernel.lp` derives for a level."""

    walkable: set[Cell]
    splits: set[Cell]
    futile: list[set[Cell]]


class LoadedLevel:
    """A level, and the search's functions for it."""

    plain_work = 0

    def __init__(self, game: Game, run: Run) -> None:
        self.game, self.run = game, run
        self.words = 0
        """Of a compiled bitboard; 0 for plain Python."""
        self.board = None
        rows, columns = [row for row, _ in game.floor], [column for _, column in game.floor]
        if game.is_edited:  # a user's rules may ask anything about the walls
            self.origin, self.width = (0, 0), max(columns) + 1
            self.squares = (max(rows) + 2) * self.width
            self.functions = loading.plain(self._kernel)
            return
        self.origin = min(rows), min(columns) - 1
        board = loading.Board(max(rows) - min(rows) + 1, max(columns) - min(columns) + 2)
        self.board = loading.compiled_board(board)
        if self.board and (functions := loading.cached(self.board, run)):
            self.functions, board, self.words = functions, self.board, self.board.words
        else:
            with run.clock("ground_seconds"):
                self.functions = loading.plain_for(board)
        self.width, self.squares = board.columns, board.rows * board.columns

    @cached_property
    def _kernel(self) -> Kernel:
        more = ["sokoban/features.lp", ANY_DEADLOCK] if self.game.is_edited else []
        with self.run.clock("ground_seconds"):
            return self.game.lift("sokoban/kernel.lp", *more)

    @cached_property
    def tables(self) -> Tables:
        width = engine.width_of(self._kernel)
        boards = function(self._kernel, Signature([], STATIC))()
        walkable, splits, *futile = ({divmod(n, width) for n in cells(each)} for each in boards)
        return Tables(walkable, splits, futile)

    def number(self, cell: Cell) -> int:
        return (cell[0] - self.origin[0]) * self.width + cell[1] - self.origin[1]

    def cell(self, number: int) -> Cell:
        row, column = divmod(number, self.width)
        return row + self.origin[0], column + self.origin[1]

    def count_plain_work(self, work: int) -> None:
        """An easy level never waits for the compiler; a hard one does, or many easy ones."""
        if self.words or not self.board:
            return
        LoadedLevel.plain_work += work
        if LoadedLevel.plain_work > PLAIN_PATIENCE:
            LoadedLevel.plain_work = 0
            if loading.compile_in_time(self.board, self.run):
                raise CompilerDone


class Workspace:
    """One memory. With `exact`, the level's tables come from the grounder, which takes longer.

    A brief search leaves the address space, which may be limited, to the one that follows it.
    With threads, each has a workspace, which is one of so many `parts`."""

    def __init__(
        self,
        level: LoadedLevel,
        exact: bool = False,
        is_brief: bool = False,
        part: int = 0,
        parts: int = 1,
    ) -> None:
        self.level, game = level, level.game
        self.part, self.parts = part, parts
        self.offsets = engine.offsets_for(level.width)
        self.spare = 16 * level.squares * (len(game.boxes) + 8) + 20_000
        """Room for the tables, or for the children of one position."""
        self.memory: Any = self._mapped(is_brief) if level.words else []
        self._make_room(0)
        memory = self.memory
        memory[rules.TOP], memory[rules.SQUARES] = rules.FIELDS, level.squares
        memory[rules.BOX_COUNT] = len(game.boxes)
        memory[rules.START_MAN] = level.number(game.player)
        memory[rules.OWN_RULES] = int(bool(game.own_deadlocks))
        if level.run.options.seed is not None:
            memory[rules.SALT] = Random(level.run.options.seed).getrandbits(30)
        for side, offset in enumerate(self.offsets):
            memory[rules.OFFSETS + side] = offset
        floor = level.tables.walkable if exact else game.floor
        self._store(rules.FLOOR, floor)
        self._store(rules.INSIDE, game.inside & floor)
        self._store(rules.GOALS, game.goals)
        self._store(rules.START, game.boxes)
        self.call("guess_futile")
        if exact:
            self._store(rules.SPLITS, level.tables.splits)
            for side, squares in enumerate(level.tables.futile):
                address = rules.FUTILE + side * rules.BOARD_SLOTS
                self._store(address, squares, self._load(address))
        self.call("prepare")

    def call(self, name: str, *arguments: int) -> int:
        self._make_room(self.memory[rules.TOP])
        return self.level.functions[name](self.memory, *arguments)

    def advance(self, name: str, *arguments: int, work: int) -> int:
        """Let a search do about so much work, unless it ends sooner."""
        memory, run = self.memory, self.level.run
        started, expanded = memory[rules.WORK], memory[rules.EXPANDED]
        outcome = rules.PAUSED
        stride = COMPILED_STRIDE if self.level.words else PLAIN_STRIDE
        with nullcontext() if self.part else run.clock("solve_seconds"):
            while outcome == rules.PAUSED and (before := memory[rules.WORK]) < started + work:
                run.check_time()
                outcome = self.call(name, *arguments, min(started + work, before + stride))
                run.add("positions", memory[rules.EXPANDED] - expanded)
                expanded = memory[rules.EXPANDED]
                self.level.count_plain_work(memory[rules.WORK] - before)
        return outcome

    @property
    def work(self) -> int:
        return int(self.memory[rules.WORK])

    def pushes_to(self, node: int) -> list[BoxPush]:
        """From the start to a node; or from a node of the backward tree to the goals."""
        memory, line = self.memory, [node]
        while parent := memory[line[-1] + records.PARENT]:
            line.append(parent)
        tree = memory[node + records.TAG] >> records.TREE_SHIFT
        if tree in (records.FORWARD, records.BACKWARD, records.WALKING):
            boxes = [self._load(each + records.NODE_BOXES) for each in reversed(line)]
            steps = [(first(old & ~new), first(new & ~old)) for old, new in pairwise(boxes)]
        else:
            steps = [step for each in reversed(line[:-1]) for step in pairwise(self._stops(each))]
        if records.is_pulled(memory, node):
            steps = [(box, end) for end, box in reversed(steps)]
        return [
            (self.level.cell(box), LETTERS[self.offsets.index(end - box)]) for box, end in steps
        ]

    def steps(self, pushes: Iterable[BoxPush]) -> Iterator[tuple[int, int]]:
        for cell, letter in pushes:
            box = self.level.number(cell)
            yield box, box + self.offsets[LETTERS.index(letter)]

    def new_queue(self) -> int:
        return records.allocate(self.memory, records.QUEUE_FIELDS)

    def _stops(self, node: int) -> list[int]:
        stop, squares = self.call("retrace", node), []
        while stop:
            squares.append(self.memory[stop + slides.STOP_SQUARE])
            stop = self.memory[stop + slides.STOP_BEFORE]
        return squares[::-1]

    def _store(self, address: int, squares: Iterable[Cell], board: int = 0) -> None:
        for cell in squares:
            board |= 1 << self.level.number(cell)
        if length := 8 * self.level.words:
            self._bytes[8 * address : 8 * address + length] = board.to_bytes(length, "little")
        else:
            self.memory[address] = board

    def _load(self, address: int) -> int:
        if length := 8 * self.level.words:
            return int.from_bytes(self._bytes[8 * address : 8 * address + length], "little")
        return int(self.memory[address])

    def _mapped(self, is_brief: bool) -> Any:
        length = BRIEF_MEMORY if is_brief else LARGEST_MEMORY
        while True:
            try:
                self._bytes = mmap.mmap(-1, length, flags=mmap.MAP_PRIVATE)
                break
            except OSError:  # more than the system will promise
                length = length * 3 // 4 // mmap.PAGESIZE * mmap.PAGESIZE
                if length < 8 * self.spare:
                    raise LimitReached(MEMORY_LIMIT) from None
        if self.parts > 1:  # leave the parts to come their share
            self._bytes.close()
            length = length // (self.parts - self.part + 1) // 8 * 8
            self._bytes = mmap.mmap(-1, length, flags=mmap.MAP_PRIVATE)
        if sys.platform == "linux" and not is_brief:
            with suppress(OSError):  # large pages only make the table of positions quicker
                self._bytes.madvise(mmap.MADV_HUGEPAGE)
        return (ctypes.c_int64 * (length // 8)).from_buffer(self._bytes)

    def _make_room(self, top: int) -> None:
        """Set the LIMIT at which the search pauses, so that it never runs off the memory's end."""
        limit = top + top // 8 + 4096
        needed = int(HEADROOM * limit) + self.spare
        if not self.level.words:
            self.memory += [0] * (needed - len(self.memory))
        elif needed > len(self.memory) or self.is_over(1):
            raise LimitReached(MEMORY_LIMIT)
        self.memory[rules.LIMIT] = limit

    def is_over(self, share: float) -> bool:
        """Whether it has filled this share of what the memory limit leaves it."""
        limit = self.level.run.options.memory_limit or math.inf
        allowed = USABLE_SHARE * max(limit - OTHER_MB, limit / 4) * 2**20 / self.parts
        return bool(8 * self.memory[rules.TOP] > share * allowed)
