"""Chooses how to search, by sampling the tree of each plan."""

import functools
import math
from collections.abc import Iterator
from typing import NamedTuple

from pyclingo_glue.engines.compiling import Functions
from pyclingo_glue.engines.exact_cover import search
from pyclingo_glue.engines.exact_cover.layout import Layout, Plan, Words
from pyclingo_glue.engines.exact_cover.symmetry import group_of, leading_items
from pyclingo_glue.engines.exact_cover.tables import Tables

WORK_A_SECOND = 2e9
HOPELESS_SECONDS = 1e7
FIRST_SAMPLE, LARGEST_SAMPLE = 48, 12_000
SAMPLE_WORDS = 1 << 21
SAMPLING_SHARE = 0.04
"""Of the best plan's work, how much may go into finding a better one."""
WORTHWHILE = 4
"""A further plan is tried only if the best so far takes this many times the effort."""
FINALISTS = 4
WORK_OF_A_SLOT = 8000
"""To lay an option out, in the units of the search."""


class Estimate(NamedTuple):
    work: float
    solutions: float
    widths: list[float]
    """The nodes at each depth, from 1."""

    @property
    def seconds(self) -> float:
        return self.work / WORK_A_SECOND


class Cover:
    """The tables, with a layout for each order that has been asked for."""

    def __init__(self, tables: Tables, functions: Functions) -> None:
        self.tables, self.functions, self.group = tables, functions, group_of(tables)
        self.layout = functools.cache(self._layout)
        self._samples: dict[int, tuple[Words, int]] = {}
        self._sampling_work = 0

    def best_plan(
        self, wanted: float = math.inf, seconds: float = math.inf
    ) -> tuple[Plan, Estimate]:
        """For that many solutions within that time: ever larger samples of ever fewer plans.

        It is repeatable, as it measures no time.
        """

        def effort(estimate: Estimate) -> float:
            part = min(wanted / max(estimate.solutions, 1), 1)
            return min(part * estimate.work, seconds * WORK_A_SECOND)

        estimates: dict[Plan, Estimate] = {}
        orders = range(len(self.tables.orders))
        layout_work = WORK_OF_A_SLOT * len(self.tables.options)

        def is_worth(work: float) -> bool:
            return all(effort(estimate) > WORTHWHILE * work for estimate in estimates.values())

        for order in orders:
            if is_worth(layout_work):
                estimates |= {plan: self.estimate(plan, FIRST_SAMPLE) for plan in self.plans(order)}
        # Leading items that are equally narrow may still differ by a factor of two.
        for plan in sorted(estimates, key=lambda plan: estimates[plan].work)[:FINALISTS]:
            for lead in self._narrowest[1:] if plan.lead_first else ():
                if is_worth(self._sampling_work):
                    rival = plan._replace(lead=lead)
                    estimates[rival] = self.estimate(rival, FIRST_SAMPLE)
        size = FIRST_SAMPLE
        while True:
            ranked = sorted(estimates, key=lambda plan: estimates[plan].work)
            best = estimates[ranked[0]]
            is_spent = 2 * self._sampling_work > SAMPLING_SHARE * effort(best)
            if is_spent or size >= LARGEST_SAMPLE or best.seconds > HOPELESS_SECONDS:
                return ranked[0], best
            size *= 4
            rivals = ranked[: max(len(ranked) // 2, FINALISTS)]
            estimates = {plan: self.estimate(plan, size) for plan in rivals}

    def estimate(self, plan: Plan, size: int) -> Estimate:
        """Knuth's estimate, made steady by following a sample of nodes down instead of one."""
        layout = self.layout(plan.order)
        room = min(LARGEST_SAMPLE, max(SAMPLE_WORDS // layout.frame_size, 1))
        if plan.order not in self._samples:
            self._samples[plan.order] = layout.memory(spare_frames=2 * (room + 1))
        memory, level = self._samples[plan.order]
        below, size = level + (room + 1) * layout.frame_size, min(size, room)
        frames = int(layout.start(memory, plan, level) >= 0)
        work, solutions, widths, weight = 0.0, 0.0, [], 1.0
        while frames:
            memory[search.WORK] = memory[search.CLASSES] = 0
            children = self.functions["widen"](memory, level, frames, below, size)
            self._sampling_work += memory[search.WORK]
            work += weight * memory[search.WORK]
            solutions += weight * memory[search.CLASSES]
            widths.append(weight * children)
            frames, level, below = min(children, size), below, level
            weight = min(weight * children / max(frames, 1), 1e200)
        return Estimate(work, solutions, widths)

    def _layout(self, order: int) -> Layout:
        return Layout(self.tables, self.group, self.tables.orders[order], self.functions)

    @functools.cached_property
    def _leaders(self) -> dict[int, list[int]]:
        return leading_items(self.tables, self.group)

    @functools.cached_property
    def _narrowest(self) -> list[int]:
        """Some of the leading items that have the fewest options."""
        fewest = min(map(len, self._leaders.values()), default=0)
        items = [item for item, options in self._leaders.items() if len(options) == fewest]
        return items[:FINALISTS]

    def plans(self, order: int) -> Iterator[Plan]:
        items, leaders = self.tables.orders[order], self._leaders
        leads: list[tuple[int | None, bool]] = [(None, False)]
        if leaders:
            narrowest = self._narrowest[0]
            earliest = next(item for item in items if item in leaders)
            leads = [(narrowest, True)]
            if len(leaders[narrowest]) > len(self.group):
                leads.append((earliest, False))
        for lead, is_first in leads:
            for patience, enough in (1, 0), (2, 0), (4, 0), (8, 1), (16, 1), (len(items) + 1, 1):
                yield Plan(order, patience, enough, lead, is_first)
