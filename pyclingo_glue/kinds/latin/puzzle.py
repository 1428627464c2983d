"""The verbs of a Latin square."""

import math
import re
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Self, Unpack

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.puzzle import CommonKeys
from pyclingo_glue.core.results import Count, Explanation, Incomplete, Report
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.text import plural, write_grid
from pyclingo_glue.engines.exact_cover.covered import GLANCE_SECONDS
from pyclingo_glue.kinds.latin import saved_lines, search
from pyclingo_glue.kinds.latin.formats import READERS
from pyclingo_glue.kinds.latin.generate import HolesRecipe
from pyclingo_glue.kinds.latin.instance import TRANSVERSALS, Instance
from pyclingo_glue.kinds.latin.keys import LatinSolution
from pyclingo_glue.kinds.latin.notation import read_square
from pyclingo_glue.kinds.latin.shortcuts import ATTEMPTS, COVER, PRUNING
from pyclingo_glue.kinds.latin.words import WordList

if TYPE_CHECKING:
    from pyclingo_glue.engines.exact_cover.race import Prepared

MANY_SOLUTIONS = 1000
LARGEST_COVER, LARGEST_BLANK_COVER = 9, 16
"""The orders up to which the exact-cover search is tried: with clues or variants, and without."""

TypedGrid = str | Sequence[str | Sequence[str | int | None]]
TypedWords = WordList | Mapping[str, Any]


class LatinKeys(CommonKeys, total=False):
    """What a caller may write for the fields."""

    order: int
    symbols: str | Sequence[str | int] | None
    grid: TypedGrid
    boxes: str | Sequence[int] | None
    regions: TypedGrid
    rules: str | Sequence[str]
    words: TypedWords | Sequence[TypedWords]
    mates: Sequence[TypedGrid]
    orthogonal: int
    solution: TypedGrid


class Latin(Instance):
    """A Latin square to complete: `Latin(order=5, rules=["diagonal"])`."""

    cover = COVER
    shortcuts = (PRUNING, ATTEMPTS, COVER)
    understands = (*Instance.understands, "transversals")
    tunable = ("advice", "boost", "fixed")

    if TYPE_CHECKING:

        def __init__(self, **keys: Unpack[LatinKeys]) -> None: ...

    def describe(self) -> str:
        pool, clues = self.pool, self.number_of_clues()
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
        if self.regions:
            parts.append("regions")
        elif self.order == 9 and clues and not self.boxes:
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

    def export(self, format: str, solution: LatinSolution | None = None) -> str:
        """For `sdm`, a line: the solution, or without one the puzzle."""
        if format != "sdm":
            return super().export(format, solution)
        return saved_lines.as_line(self, (solution or self).grid)

    @classmethod
    def _answer_together(
        cls, puzzles: Sequence[Self], verb: str, keywords: Mapping[str, Any]
    ) -> Iterable[tuple[Self, Report]]:
        if len(puzzles) < 2:
            return ()
        from pyclingo_glue.kinds.latin import collection

        return collection.answers(puzzles, verb, keywords)

    def _own_parts(self, answers: Source) -> list[Source]:
        found = saved_lines.answers_to(self, answers) if self.orthogonal == 1 else None
        return [answers] if found is None else found

    def _parse_solution(self, text: str) -> LatinSolution:
        """A typed grid; with mates, one grid after the other and a blank line between."""
        blocks = re.split(r"\n\s*\n", text.strip()) if self.orthogonal > 1 else [text]
        grid, *mates = [list(read_square(block, self.order).values()) for block in blocks]
        return LatinSolution(grid=grid, mates=mates)

    def _search(self, run: Run) -> Generator[LatinSolution, None, Incomplete | None]:
        if run.options.transversals:
            raise InputError("only count has --transversals")
        self._refuse_wrong_solution(run)
        if self._is_for_mates(run.options):
            return self._search_by_clingo(run)
        return super()._search(run)

    def _count(self, run: Run) -> Count:
        self._refuse_wrong_solution(run)
        if run.options.transversals:
            self._demand_full_square(run.options)
        elif mates := search.mates_of(self, run):
            return mates.count()
        return super()._count(run)

    def _search_by_clingo(self, run: Run) -> Generator[LatinSolution]:
        return search.solutions(self, run)

    def _listed(self, outcome: "Prepared", run: Run) -> Iterator[Any]:
        from pyclingo_glue.kinds.latin import bundles

        if self.order > bundles.LARGEST_ORDER:
            return super()._listed(outcome, run)
        return bundles.listed(self, outcome, run)

    def _count_by_clingo(self, run: Run) -> Count:
        if run.options.transversals:
            tables = self._cover_program(run.options, listing=False)
            program = Program(["common/exact_cover.lp", *tables.encodings], tables.facts)
            return Count.exactly(run.count(run.ground(program)))
        if search.is_worth_a_look(self, run) and search.first_solution(self, run) is None:
            return Count.exactly(0)
        return Count.exactly(run.count(run.ground(search.trimmed(self, run))))

    def _cover_program(self, options: Options, listing: bool) -> Program:
        if options.transversals:
            return Program([TRANSVERSALS], self.model_copy(update={"mates": ()})._facts())
        return Program(["latin/cover.lp"], self._facts(), {"listing": int(listing)})

    def _head_start(self, options: Options, wanted: float) -> float:
        """Completion is for clingo, which learns. The search is for jobs with many solutions."""
        if options.transversals:
            return GLANCE_SECONDS
        is_blank = not (self.number_of_clues() or self.has_variants)
        largest = LARGEST_BLANK_COVER if is_blank else LARGEST_COVER
        if wanted < MANY_SOLUTIONS or self.order > largest or not self.is_exact_cover:
            return math.inf
        return GLANCE_SECONDS

    def _is_for_mates(self, options: Options) -> bool:
        """`--method search` then speaks of the first mate, which clingo's attempts begin with."""
        return options.method == "search" and self.orthogonal == 2 and self.is_full

    def _demand_full_square(self, options: Options) -> None:
        if options.constraints or options.encoding:
            raise InputError("--transversals takes no rules of your own")
        for fault in self.faults_of_grid():
            raise InputError(f"transversals need a full Latin square: {fault.message}", "grid")

    def _refuse_wrong_solution(self, run: Run) -> None:
        """The stated one. It answers the instance, and not the user's further constraints."""
        if self.solution and not (run.options.constraints or run.options.encoding):
            for problem in self._check_solution(LatinSolution(grid=self.solution), run):
                raise InputError(f"the stated solution is wrong: {problem}", "solution")

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.latin.explain import explain

        return explain(self, run)


class LatinRecipe(HolesRecipe):
    """Cut holes in a near-uniform random Latin square."""

    def make(self, random: Random, run: Run) -> Latin:
        return Latin(**self.keys(random, run))
