"""Many puzzles that differ only in their clues: one table, and one compiled call for them all."""

import ctypes
import functools
import math
import operator
from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from pyclingo_glue.engines.compiling import Functions
from pyclingo_glue.engines.exact_cover import propagation
from pyclingo_glue.engines.exact_cover.propagation import GAVE_UP, LEFT, VALUES
from pyclingo_glue.engines.exact_cover.tables import Tables

MOST_BRANCHES = 5000
"""Some milliseconds. A puzzle that needs more is worth a job of its own, under the limits."""

Label = tuple[int, int]
"""A slot from 0, such as a cell, and the value from 1 that an option gives it."""


class Outcome(NamedTuple):
    found: int
    solutions: bytes
    """Those that were kept, one after the other."""


class Shape:
    """The tables of a puzzle without clues, laid out for `propagation.py`."""

    def __init__(self, tables: Tables, labels: Sequence[Label], slots: int) -> None:
        assert self.suits(tables)
        self._slots, self._puzzle_size = slots, math.ceil(slots / 8)
        self._words, items = math.ceil(len(tables.options) / 64), len(tables.needs)
        self._image = array("Q", [0] * propagation.FIELDS)
        self._image[: propagation.EVERY] = array(
            "Q", [self._words, items, slots, self._puzzle_size]
        )

        users = [0] * items
        labelled = [0] * (slots * VALUES)
        for option, (slot, value) in enumerate(labels):
            labelled[slot * VALUES + value] = option + 1
            for item in tables.options[option]:
                users[item] |= 1 << option
        rivals = [
            functools.reduce(operator.or_, (users[item] for item in own)) ^ 1 << option
            for option, own in enumerate(tables.options)
        ]
        self._add(propagation.EVERY, self._bitsets([(1 << len(labels)) - 1]))
        self._add(propagation.RIVALS, self._bitsets(rivals))
        self._add(propagation.USERS, self._bitsets(users))
        first_list = len(self._image)
        self._image.extend(chain(*tables.options))
        self._add(propagation.LISTS, accumulate(map(len, tables.options), initial=first_list))
        self._add(propagation.LABELS, [slot * VALUES + value for slot, value in labels])
        self._add(propagation.LABELLED, labelled)
        self._add(propagation.QUEUE, [0] * (2 * items + 1))  # each joins at one option, and at none
        self._add(propagation.STACK, [0] * (slots + 1) * (LEFT + self._words + items))

    @staticmethod
    def suits(tables: Tables) -> bool:
        is_exact = tables.required == len(tables.needs) and set(tables.needs) == {1}
        return is_exact and not tables.palettes

    def solve(
        self, functions: Functions, puzzles: Sequence[bytes], kept: int, wanted: int
    ) -> list[Outcome | None]:
        """Up to `wanted` solutions of each (0: all), of which it keeps the first. None if hard."""
        size = 8 * self._puzzle_size
        stride, first = size + 8 + kept * size, 8 * len(self._image)
        data = bytearray(self._image.tobytes())
        data += b"".join(puzzle.ljust(stride, b"\0") for puzzle in puzzles)
        memory = (ctypes.c_uint64 * (len(data) // 8)).from_buffer(data)
        functions["solve_all"](memory, first // 8, len(puzzles), kept, wanted, MOST_BRANCHES)
        outcomes: list[Outcome | None] = []
        for at in range(first + size, len(data), stride):
            found = memory[at // 8]
            starts = range(at + 8, at + 8 + min(found, kept) * size, size)
            solutions = b"".join([data[start : start + self._slots] for start in starts])
            outcomes.append(None if found == GAVE_UP else Outcome(found, solutions))
        return outcomes

    def _bitsets(self, sets: Iterable[int]) -> "array[int]":
        return array("Q", b"".join(each.to_bytes(8 * self._words, "little") for each in sets))

    def _add(self, field: int, words: Iterable[int]) -> None:
        self._image[field] = len(self._image)
        self._image.extend(words)
