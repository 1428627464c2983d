"""The verbs of a Latin square."""

import re
from collections.abc import Generator, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Unpack

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.grids import write_grid
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.puzzle import CommonKeys
from pyclingo_glue.core.results import Count, Explanation
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.latin.formats import READERS
from pyclingo_glue.kinds.latin.generate import HolesRecipe
from pyclingo_glue.kinds.latin.instance import Instance
from pyclingo_glue.kinds.latin.keys import LatinSolution
from pyclingo_glue.kinds.latin.notation import read_square
from pyclingo_glue.kinds.latin.shortcuts import ATTEMPTS, PRUNING
from pyclingo_glue.kinds.latin.words import WordList

TypedGrid = str | Sequence[str | Sequence[str | int | None]]
TypedWords = WordList | Mapping[str, Any]


class Latin(Instance):
    """A Latin square to complete: `Latin(order=5, rules=["diagonal"])`."""

    shortcuts = (PRUNING, ATTEMPTS)
    tunable = ("advice", "boost", "fixed")

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            order: int = ...,
            symbols: str | Sequence[str | int] | None = ...,
            grid: TypedGrid = ...,
            boxes: str | Sequence[int] | None = ...,
            rules: str | Sequence[str] = ...,
            words: TypedWords | Sequence[TypedWords] = ...,
            mates: Sequence[TypedGrid] = ...,
            orthogonal: int = ...,
            **common: Unpack[CommonKeys],
        ) -> None: ...

    def describe(self) -> str:
        pool, clues = self.pool, sum(1 for _ in self.clues())
        listed = " ".join(pool if len(pool) <= 9 else (*pool[:3], "…", pool[-1]))
        squares = f"{self.orthogonal} orthogonal Latin squares"
        parts = [
            f"{squares if self.orthogonal > 1 else 'Latin square'} of order {self.order}",
            f"symbols from {listed}" if len(pool) > self.order else f"symbols {listed}",
            plural(clues, "clue"),
            *self.rules,
            *(word_list.describe() for word_list in self.words),
        ]
        if self.boxes:
            parts.append("{}x{} boxes".format(*self.boxes))
        elif self.order == 9 and clues:
            parts.append("no boxes (`boxes: 3x3` makes a sudoku)")
        return ", ".join(parts)

    def text(self, solution: LatinSolution | None = None) -> str:
        squares = solution or self
        return "\n\n".join(write_grid(grid, self.boxes) for grid in (squares.grid, *squares.mates))

    @classmethod
    def read(cls, source: Source, format: str) -> Iterator[Document | InputError]:
        yield READERS[format](source)

    @classmethod
    def recipe(cls) -> type[Recipe]:
        return LatinRecipe

    def _parse_solution(self, text: str) -> LatinSolution:
        """A typed grid; with mates, one grid after the other and a blank line between."""
        blocks = re.split(r"\n\s*\n", text.strip()) if self.orthogonal > 1 else [text]
        grid, *mates = [list(read_square(block, self.order).values()) for block in blocks]
        return LatinSolution(grid=grid, mates=mates)

    def _search(self, run: Run) -> Generator[LatinSolution]:
        from pyclingo_glue.kinds.latin import search

        return search.solutions(self, run)

    def _count(self, run: Run) -> Count:
        from pyclingo_glue.kinds.latin import search

        if search.is_worth_a_look(self, run) and search.first_solution(self, run) is None:
            return Count.exactly(0)
        return Count.exactly(run.count(run.ground(search.trimmed(self, run))))

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.latin.explain import explain

        return explain(self, run)


class LatinRecipe(HolesRecipe):
    """Cut holes in a near-uniform random Latin square."""

    def make(self, random: Random, run: Run) -> Latin:
        return Latin(**self.keys(random, run))
