"""A Latin square on its way to facts, and back from atoms."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar

import clorm

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.fact_files import Facts
from pyclingo_glue.core.findings import Fault, faults_of
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.kinds.latin.keys import Keys, LatinSolution
from pyclingo_glue.kinds.latin.notation import blank, entries
from pyclingo_glue.kinds.latin.symbols import spellings

INVALID = "latin/invalid.lp"
TRANSVERSALS = "latin/transversals.lp"
COMPLETION_TUNING = (
    "--heuristic=domain,98",
    "--restarts=x,100,1.2",
    "--save-progress=0",
    "--no-init-moms",
    "--strengthen=local",
    "--score-res=multiset",
)


class Cell(clorm.Predicate):
    row: int
    column: int
    symbol: int


class Mate(clorm.Predicate):
    square: int
    row: int
    column: int
    symbol: int


def shown_atom(square: int, row: int, column: int, symbol: int) -> clorm.Predicate:
    return Cell(row, column, symbol) if square == 1 else Mate(square, row, column, symbol)


class Instance(Keys):
    folder_name: ClassVar[str | None] = "latin"
    solution_type = LatinSolution
    shown = (Cell, Mate)

    @cached_property
    def _symbols(self) -> dict[int, str]:
        return dict(enumerate(self.pool, 1))

    def _facts(self) -> Sequence[clorm.Predicate]:
        from pyclingo_glue.kinds.latin.facts import all_facts

        return all_facts(self)

    @classmethod
    def _keys_from_facts(cls, facts: Facts) -> dict[str, Any]:
        from pyclingo_glue.kinds.latin.facts import keys_from_facts

        return keys_from_facts(facts)

    def _invalid(self) -> list[Fault]:
        """Clues that were read from a grid pass our own file, which saves grounding them."""
        from pyclingo_glue.kinds.latin.facts import setting, word_places

        if self.encodings.is_own(INVALID):
            return super()._invalid()
        return _faults_in((*setting(self), *word_places(self)))

    def faults_of_grid(self) -> list[Fault]:
        """What `check.lp` has against the first square's clues, taken as a plain full square."""
        plain = Instance(order=self.order, symbols=self.pool, grid=self.grid)
        atoms = plain._encode(LatinSolution(grid=self.grid))
        return faults_of(plain._helper("check.lp", atoms), "problem")

    def _program(self, options: Options) -> Program:
        tuning = () if self.has_variants or self.boxes else COMPLETION_TUNING
        return Program(["latin/latin.lp"], self._facts(), tuning=tuning)

    def _decode(self, found: list[Any]) -> LatinSolution:
        """The clues need not be shown."""
        unclued = [blank(self.order)] * (self.orthogonal - 1 - len(self.mates))
        grids = [[*map(list, clues)] for clues in (self.grid, *self.mates, *unclued)]
        symbols = self._symbols
        try:
            for atom in found:
                square, row, column, symbol = _indices(atom)
                grids[square][row][column] = symbols[symbol]
        except LookupError:  # only users' own rules can do this
            raise InputError(f"the atom {atom} is outside the puzzle") from None
        return LatinSolution.of_squares(*grids)

    def _encode(self, solution: LatinSolution) -> Sequence[clorm.Predicate]:
        """A symbol that is not in the pool gets the number 0, for `check.lp` to find."""
        numbers = self.numbers()
        numbers = {typed: numbers[symbol] for typed, symbol in spellings(self.pool).items()}
        return [
            shown_atom(square, row, column, numbers.get(symbol, 0))
            for square, row, column, symbol in entries(solution.grid, *solution.mates)
        ]


@lru_cache(maxsize=100)
def _faults_in(facts: tuple[clorm.Predicate, ...]) -> list[Fault]:
    return faults_of(Program([INVALID], facts), "invalid")


@lru_cache(maxsize=10_000)
def _indices(atom: Any) -> tuple[int, int, int, int]:
    """Indices from 0, and the symbol. Reading clorm's fields anew is most of listing a solution."""
    square = atom.square if type(atom) is Mate else 1
    if min(square, atom.row, atom.column) < 1:  # Python would count from the end
        raise IndexError(atom)
    return square - 1, atom.row - 1, atom.column - 1, atom.symbol
