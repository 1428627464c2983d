"""The orthogonal mates of a full square, on the exact-cover search."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from clorm import Predicate

from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Count
from pyclingo_glue.core.run import Run
from pyclingo_glue.engines.exact_cover import listing, race
from pyclingo_glue.engines.exact_cover.counting import count_covers
from pyclingo_glue.kinds.latin.instance import TRANSVERSALS, Cell, Instance, Mate
from pyclingo_glue.kinds.latin.keys import LatinSolution
from pyclingo_glue.kinds.latin.notation import entries

MOST_TRANSVERSALS = 100_000
MOST_LISTING_SECONDS = 600


class Through(Predicate):
    transversal: int
    row: int
    column: int


class Transversal(Predicate):
    number: int


@dataclass(frozen=True)
class Mates:
    """Euler and Parker's method: list the transversals, and cover the square with them."""

    puzzle: Instance
    transversals: list[list[tuple[int, int]]]
    run: Run

    @classmethod
    def of(cls, puzzle: Instance, run: Run) -> "Mates | None":
        """None if there are too many transversals to list, or no time to compile the search."""
        if not puzzle._is_search_forced(run.options) and math.isinf(race.wait_for_compiler(run)):
            return None
        if puzzle.faults_of_grid():
            return cls(puzzle, [], run)
        search = _prepared(Program([TRANSVERSALS], puzzle._facts()), run, is_listing=True)
        if search.estimate.seconds > MOST_LISTING_SECONDS:
            return None
        found = ([(cell.row, cell.column) for cell in cells] for cells in _atoms(search, run, Cell))
        transversals = list(islice(found, MOST_TRANSVERSALS + 1))
        run.stats["transversals"] = len(transversals)
        return cls(puzzle, transversals, run) if len(transversals) <= MOST_TRANSVERSALS else None

    def count(self) -> Count:
        search = self._search(is_listing=False)
        with self.run.clock("solve_seconds"):
            tally = count_covers(search.cover, search.plan, search.estimate, self.run)
        return Count.exactly(tally.covers * search.cover.tables.factor)

    def first(self) -> LatinSolution | None:
        chosen = next(_atoms(self._search(is_listing=True), self.run, Transversal), None)
        if chosen is None:
            return None
        numbers = self.puzzle.numbers()
        clues = {(r, c): numbers[symbol] for _, r, c, symbol in entries(*self.puzzle.mates)}
        unshown = iter(sorted({*numbers.values()} - {*clues.values()}))
        atoms = []
        for cells in sorted(sorted(self.transversals[each.number]) for each in chosen):
            symbol = next((clues[cell] for cell in cells if cell in clues), None) or next(unshown)
            atoms += [Mate(2, row, column, symbol) for row, column in cells]
        return self.puzzle._decode(atoms)

    def _search(self, is_listing: bool) -> race.Prepared:
        facts = [
            Through(number, row, column)
            for number, cells in enumerate(self.transversals)
            for row, column in cells
        ]
        constants = {"listing": int(is_listing)}
        program = Program(["latin/mates.lp"], [*self.puzzle._facts(), *facts], constants)
        return _prepared(program, self.run, is_listing)


def _prepared(program: Program, run: Run, is_listing: bool) -> race.Prepared:
    search = race.prepare(run, program, listing=is_listing, use_motions=False, is_forced=True)
    assert search
    return search


def _atoms(search: race.Prepared, run: Run, shown: type[Predicate]) -> Iterator[list[Any]]:
    return listing.atoms(search.cover, search.plan, run, [shown], Program([]).ground)
