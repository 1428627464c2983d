"""A count in parts, which threads or machines share, and which can be resumed."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple, Self

from pyclingo_glue.engines.exact_cover import search
from pyclingo_glue.engines.exact_cover.layout import Layout, Plan, Words
from pyclingo_glue.engines.exact_cover.planning import WORK_A_SECOND, Estimate

STRIDE = int(0.02 * WORK_A_SECOND)
"""The work between two looks at the clock."""
MOST_PARTS = 4096
NODES_A_PART = 16


class Tally(NamedTuple):
    covers: int = 0
    classes: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.covers + other.covers, self.classes + other.classes)


class Division(NamedTuple):
    """The nodes at one depth are dealt to the parts in turn, so these come out about equal."""

    plan: Plan
    depth: int = 0
    parts: int = 1

    @classmethod
    def of(cls, plan: Plan, estimate: Estimate) -> Self:
        """Each part walks the tree above that depth again, so they should be few."""
        parts = min(8 + int(32 * math.sqrt(estimate.seconds)), MOST_PARTS)
        wanted = min(NODES_A_PART * parts, max(estimate.widths, default=0))
        depths = (depth for depth, width in enumerate(estimate.widths, 1) if width >= wanted)
        return cls(plan, next(depths, 1), parts)


def strides(layout: Layout, memory: Words, division: Division, part: int = 0) -> Iterator[Tally]:
    """Search one part. Every few milliseconds, and last, it yields what it has found so far."""
    root = layout.start(memory, division.plan, memory[search.STACK])
    if root < 0:
        is_covered = int(root == search.ALL_COVERED and part == 0)
        memory[search.WRITTEN] = is_covered  # a solution of no options
        yield Tally(is_covered, is_covered)
        return
    memory[search.SPLIT], memory[search.PARTS] = division.depth, division.parts
    memory[search.PART] = part
    explore: Callable[..., int] = layout.functions["explore"]
    outcome = search.PAUSED
    while outcome == search.PAUSED:
        outcome = explore(memory, memory[search.WORK] + STRIDE)
        yield Tally(memory[search.SOLUTIONS], memory[search.CLASSES])
