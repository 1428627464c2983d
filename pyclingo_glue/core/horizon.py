"""Shortest solutions, by a horizon that grows until some solution fits."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import TypeVar

from pyclingo_glue.core.errors import LimitReached, Undecided
from pyclingo_glue.core.run import Run

Found = TypeVar("Found")


def horizons(first: int, last: int, growth: float = 1) -> Iterator[int]:
    """From `first` to `last`. Only steps of one prove that the first solution is a shortest."""
    horizon = min(first, last)
    while horizon < last:
        yield horizon
        horizon = max(horizon + 1, math.ceil(horizon * growth))
    yield last


def at_first_horizon(
    run: Run,
    tried: Iterable[int],
    solutions: Callable[[int], Iterable[Found]],
    may_give_up: Callable[[int], bool] = lambda _: False,
) -> Generator[Found, None, int | None]:
    """The solutions of the first horizon that has any. It returns that horizon, or None.

    Where `may_give_up`, a search that meets its limit of conflicts passes on to the next horizon.
    """
    for horizon in tried:
        run.stats["horizon"], is_found = horizon, False
        try:
            for solution in solutions(horizon):
                is_found = True
                yield solution
        except Undecided as reason:
            if isinstance(reason, LimitReached) or not may_give_up(horizon):
                raise
        if is_found:
            return horizon
    return None
