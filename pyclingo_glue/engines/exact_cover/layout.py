"""Lays a cover's tables out in the memory of `search.py`, for one order of the items."""

import ctypes
import math
import mmap
from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple

from pyclingo_glue.engines.compiling import Functions
from pyclingo_glue.engines.exact_cover import search
from pyclingo_glue.engines.exact_cover.search import BLOCK, LIST_SIZE, SPAN_SIZE, STATE
from pyclingo_glue.engines.exact_cover.symmetry import Permutation
from pyclingo_glue.engines.exact_cover.tables import Tables

MOST_STORED_MASKS = 8192
"""They take options² bits. With more options, each mask is composed when it is needed."""
OUTPUT_WORDS = 1 << 15
FIRST_TABLE = 32
"""The first whole block after the search's fields."""

Words = Any  # an array of ctypes, whose slices its types do not describe


class Plan(NamedTuple):
    """How to search. Together with the tables, it fixes the tree."""

    order: int
    patience: int
    """How many of the next open items are compared for the fewest options."""
    enough: int = 0
    """An item with at most this many options is taken at once."""
    lead: int | None = None
    """The item that keeps one option of each orbit, which breaks the symmetry."""
    lead_first: bool = False


def bytes_needed(tables: Tables) -> int:
    """At most, for one search."""
    width = len(tables.options) // 4 + 16 * len(tables.needs)
    return width * (tables.features + sum(tables.needs[: tables.required]))


class Layout:
    """An option has a slot, which is its bit. A row is a mask that rules some options out."""

    def __init__(
        self,
        tables: Tables,
        group: Sequence[Permutation],
        order: Sequence[int],
        functions: Functions,
    ) -> None:
        self.tables, self.group, self.order, self.functions = tables, group, order, functions
        self._assign_slots()
        repeated = [item for item, need in enumerate(tables.needs) if need > 1]
        self._open = math.ceil(len(self.options) / 64)
        self._open_end = self._open + math.ceil(len(order) / 64)
        self._counters = {item: word for word, item in enumerate(repeated, self._open_end)}
        self.width = _whole_blocks(self._open_end + len(repeated))
        self.frame_size = STATE + self.width
        self.most_taken = sum(tables.needs[: tables.required])
        self._image = array("Q", bytes(8 * FIRST_TABLE))
        self._fields = {
            search.WIDTH: self.width,
            search.OPEN: self._open,
            search.OPEN_END: self._open_end,
            search.COUNTERS: len(repeated),
            search.OPTIONS: len(self.options),
            search.GROUP: len(group),
        }
        self._add_rows()
        self._add_lists()
        self._add_images()
        self._fields[search.SCRATCH] = self._append(self._bits(0) + self._bits(-1))

    def memory(self, spare_frames: int = 0, output: bool = False) -> tuple[Words, int]:
        """A search's own memory, and where its spare frames start."""
        fields, end = dict(self._fields), len(self._image)
        sizes = {
            search.MASKS: len(self.options) * self.width if self.stores_masks else 0,
            search.STACK: (self.most_taken + 2) * self.frame_size,
            search.STABILISERS: len(self.options),
            search.MARKS: 2 * len(self.options),
            search.OUTPUT: OUTPUT_WORDS + self.most_taken + 1 if output else 0,
        }
        for field, size in sizes.items():
            fields[field], end = end if size else 0, end + _whole_blocks(size)
        fields[search.OUTPUT_END] = fields[search.OUTPUT] + OUTPUT_WORDS
        length = end + spare_frames * self.frame_size
        pages = mmap.mmap(-1, 8 * length, flags=mmap.MAP_PRIVATE)  # aligned, and free until touched
        pages.write(self._image.tobytes())
        memory = (ctypes.c_uint64 * length).from_buffer(pages)
        for field, value in fields.items():
            memory[field] = value
        if self.stores_masks:
            self.functions["compose_all"](memory)
        return memory, end

    @property
    def stores_masks(self) -> bool:
        return 0 < len(self.options) <= MOST_STORED_MASKS

    def start(self, memory: Words, plan: Plan, frame: int) -> int:
        """Put the root into a frame. Gives what `choose` does: DEAD_END, ALL_COVERED or a span."""
        possible = self._break_symmetry(memory, plan.lead)
        all_items = (1 << len(self.order)) - 1
        state = possible | all_items << 64 * self._open
        for item, word in self._counters.items():
            state |= self.tables.needs[item] << 64 * word
        memory[frame + STATE : frame + self.frame_size] = self._bits(state).tolist()
        for field in range(search.PATIENCE, search.FIELDS):
            if field not in (search.UNLED, search.STAMP):
                memory[field] = 0
        memory[search.PATIENCE], memory[search.ENOUGH] = plan.patience, plan.enough
        memory[search.PARTS] = memory[search.RANDOM] = 1
        everything = memory[search.SCRATCH] + self.width
        if not all(self._users[item] for item in self.order):
            return search.DEAD_END
        span = self.functions["choose"](memory, frame + STATE, everything, frame, 0)
        if span >= 0:
            if plan.lead is not None and plan.lead_first:
                span = memory[search.SPANS] + SPAN_SIZE * self.order.index(plan.lead)
            self.functions["branch"](memory, frame, span)
        return span

    def _break_symmetry(self, memory: Words, lead: int | None) -> int:
        """The possible options: of the leading item's, the first of each orbit."""
        possible, stabilisers = self._possible, memory[search.STABILISERS]
        memory[stabilisers : stabilisers + len(self.options)] = [0] * len(self.options)
        all_but_the_identity = (1 << len(self.group)) - 2
        memory[search.UNLED] = all_but_the_identity if lead is None else 0
        for slot in self._users[lead] if lead is not None else ():
            orbit = [self._slots[motion[self.options[slot]]] for motion in self.group]
            if min(orbit) < slot:
                possible ^= 1 << slot
            keeping = (
                1 << motion for motion, image in enumerate(orbit) if motion and image == slot
            )
            memory[stabilisers + slot] = sum(keeping)
        return possible

    def _assign_slots(self) -> None:
        """Options go by their first item. Those of one item straddle no more words than need be."""
        last = len(self.order)
        ranks = [last] * self.tables.features
        for rank, item in enumerate(self.order):
            ranks[item] = rank
        groups: list[list[int]] = [[] for _ in self.order]
        for option, features in enumerate(self.tables.options):
            groups[min(map(ranks.__getitem__, features))].append(option)
        self.options: list[int] = []
        """By slot; -1 for a gap."""
        self._lows = []
        for options in groups:
            room = -len(self.options) % 64
            if 0 < room < (len(options) - 1) % 64 + 1 and len(options) <= 128:
                self.options += [-1] * room
            self._lows.append(len(self.options) // 64)
            self.options += options
        self._slots = {option: slot for slot, option in enumerate(self.options) if option >= 0}
        self._users: list[list[int]] = [[] for _ in ranks]
        for option, slot in self._slots.items():
            for feature in self.tables.options[option]:
                self._users[feature].append(slot)
        self._possible = _bitset([*self._slots.values()])

    def _add_rows(self) -> None:
        """An item's row rules out its options, and closes it. A colour's rules out the others'."""
        ruled_out = [_bitset(slots) for slots in self._users]
        for rank, item in enumerate(self.order):
            ruled_out[item] |= 1 << 64 * self._open + rank
        for palette in self.tables.palettes:
            coloured = sum(ruled_out[colour] for colour in palette)
            for colour in palette:
                ruled_out[colour] ^= coloured
        self._rows = [self._append(self._bits(~each)) for each in ruled_out]
        spans = array("Q")
        for item, low in zip(self.order, self._lows, strict=True):
            slots = self._users[item]
            words = (slots[0] // 64, slots[-1] // 64 + 1) if slots else (0, 0)
            spans.extend((self._rows[item], *words, low))
        self._fields[search.SPANS] = self._append(spans)

    def _add_lists(self) -> None:
        start, rows, counters = len(self._image), self._rows, self._counters
        entries, bounds = array("Q"), array("Q")
        for option in self.options:
            features = self.tables.options[option] if option >= 0 else []
            first = start + len(entries)
            entries.extend([rows[feature] for feature in features if feature not in counters])
            middle = start + len(entries)
            for item in counters.keys() & features if counters else ():
                entries.extend((counters[item], rows[item]))
            bounds.extend((first, middle, start + len(entries)))
        assert len(bounds) == LIST_SIZE * len(self.options)
        self._append(entries)
        self._fields[search.LISTS] = self._append(bounds)

    def _add_images(self) -> None:
        images, slots = array("Q"), self._slots
        for motion in self.group if len(self.group) > 1 else ():
            images.extend([slots[motion[option]] for option in self.options])
        self._fields[search.IMAGES] = self._append(images)

    def _bits(self, number: int) -> "array[int]":
        return array("Q", (number & (1 << 64 * self.width) - 1).to_bytes(8 * self.width, "little"))

    def _append(self, words: "array[int]") -> int:
        start = len(self._image)
        self._image += words
        self._image.extend([0] * (-len(words) % BLOCK))
        return start


def _whole_blocks(words: int) -> int:
    return math.ceil(words / BLOCK) * BLOCK


def _bitset(slots: Sequence[int]) -> int:
    """From slots in rising order."""
    bits = bytearray(slots[-1] // 8 + 1 if slots else 0)
    for slot in slots:
        bits[slot >> 3] |= 1 << (slot & 7)
    return int.from_bytes(bits, "little")
