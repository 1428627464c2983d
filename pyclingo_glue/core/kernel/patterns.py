"""Patterns: lists of cells whose contents, read as a number, are the index into a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

TABLES = "#tables(_)"
"""The input that holds the tables, as signed bytes: a buffer, or its address when compiled."""
GROUP_CELLS = 4  # cells that are read at once; with more, the shares outgrow the fastest cache


class Pattern(NamedTuple):
    start: int
    """Where its table begins. Patterns may share one."""
    cells: tuple[int, ...]
    """The digits of the index, lowest first."""


@dataclass(frozen=True)
class Patterns:
    """Part of a `Sum`: `unit` times the sum of each pattern's entry.

    A cell's digit is 1 if the first of `bitboards` has it, else 2 if the second has, and so on,
    or else 0. Every start is moved by the item of `stages` at the size of the sum's `by`.
    """

    bitboards: tuple[str, ...]
    patterns: tuple[Pattern, ...]
    stages: tuple[int, ...] = ()
    unit: int = 1

    @property
    def base(self) -> int:
        return len(self.bitboards) + 1

    @property
    def longest_table(self) -> int:
        return int(self.base ** max(len(pattern.cells) for pattern in self.patterns))

    def shares(self) -> dict[int, list[list[int]]]:
        """An index is a sum over groups of cells, so all indices can be added up side by side.

        By a group's first cell, and then by its bits: what they add to each index as digits 1.
        """
        cells = {cell for pattern in self.patterns for cell in pattern.cells}
        firsts = sorted({cell - cell % GROUP_CELLS for cell in cells})
        return {
            first: [self._indices(bits << first) for bits in range(1 << GROUP_CELLS)]
            for first in firsts
        }

    def _indices(self, bitboard: int) -> list[int]:
        return [self._index(pattern.cells, bitboard) for pattern in self.patterns]

    def _index(self, cells: Sequence[int], bitboard: int) -> int:
        return sum(self.base**place for place, cell in enumerate(cells) if bitboard >> cell & 1)
