"""A Latin square on its way to facts, and back from atoms."""

import re
from collections.abc import Generator, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import clorm

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.files import Document, Source
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.options import Options
from pyclingo_glue.core.program import Program
from pyclingo_glue.core.results import Count, Explanation, Solution
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text
from pyclingo_glue.core.text import plural
from pyclingo_glue.kinds.latin import predicates as atoms
from pyclingo_glue.kinds.latin import search
from pyclingo_glue.kinds.latin.instance import Instance, blank, filled_cells
from pyclingo_glue.kinds.latin.notation import read_rows, write_rows
from pyclingo_glue.kinds.latin.symbols import spellings

COMPLETION = (
    "--heuristic=domain,98",
    "--restarts=x,100,1.2",
    "--save-progress=0",
    "--no-init-moms",
    "--strengthen=local",
    "--score-res=multiset",
)


class LatinSolution(Solution):
    grid: list[list[Text]]
    mates: list[list[list[Text]]] = []  # noqa: RUF012 - pydantic copies it


class Latin(Instance):
    """A Latin square to complete: `Latin(order=5, rules=["diagonal"])`."""

    solution_type = LatinSolution
    shown = (atoms.Cell, atoms.Mate)
    problems = atoms.PROBLEMS

    def describe(self) -> str:
        pool, clues = self.pool, sum(1 for _ in self.clues())
        listed = " ".join(pool if len(pool) <= 9 else (*pool[:3], "…", pool[-1]))
        squares = f"{self.orthogonal} orthogonal Latin squares"
        parts = [
            f"{squares if self.orthogonal > 1 else 'Latin square'} of order {self.order}",
            f"symbols {'from ' * (len(pool) > self.order)}{listed}",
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
        return "\n\n".join(write_rows(grid, self.boxes) for grid in (squares.grid, *squares.mates))

    def picture(self, solution: LatinSolution | None = None) -> str:
        from pyclingo_glue.kinds.latin.picture import draw

        squares = solution or self
        return draw(self, [squares.grid, *squares.mates])

    @classmethod
    def read(cls, source: Source, format: str) -> Iterator[Document | InputError]:
        from pyclingo_glue.kinds.latin.formats import READERS

        yield READERS[format](source)

    @classmethod
    def recipe(cls) -> type[Recipe]:
        from pyclingo_glue.kinds.latin.generate import LatinRecipe

        return LatinRecipe

    @cached_property
    def _symbols(self) -> dict[int, str]:
        return dict(enumerate(self.pool, 1))

    def numbers(self) -> dict[str, int]:
        """The number that stands for each symbol in facts and answer sets."""
        return {symbol: number for number, symbol in enumerate(self.pool, 1)}

    def _facts(self) -> Sequence[clorm.Predicate]:
        numbers = self.numbers()
        facts: list[clorm.Predicate] = [atoms.Order(self.order)]
        facts += [atoms.Squares(self.orthogonal)] * (self.orthogonal > 1)
        facts += [atoms.Boxes(*self.boxes)] if self.boxes else []
        facts += map(atoms.Rule, self.rules)
        facts += [atoms.Symbol(number, symbol) for symbol, number in numbers.items()]
        for square, row, column, symbol in self.clues():
            clue = row, column, numbers[symbol]
            facts.append(atoms.Given(*clue) if square == 1 else atoms.MateGiven(square, *clue))
        for number, word_list in enumerate(self.words, 1):
            facts += word_list.facts(number, numbers)
        return facts

    def _program(self, options: Options) -> Program:
        tuning = () if self.has_variants or self.boxes else COMPLETION
        return Program(["latin/latin.lp"], self._facts(), tuning=tuning)

    def _decode(self, found: list[Any]) -> LatinSolution:
        unclued = [blank(self.order)] * (self.orthogonal - 1 - len(self.mates))
        grids = [[*map(list, clues)] for clues in (self.grid, *self.mates, *unclued)]
        symbols = self._symbols
        try:
            for atom in found:
                square, row, column, symbol = _entry(atom)
                grids[square][row][column] = symbols[symbol]
        except LookupError:  # only users' own rules can do this
            raise InputError(f"the atom {atom} is outside the puzzle") from None
        written = {"grid", "mates"} if self.orthogonal > 1 else {"grid"}
        return LatinSolution.model_construct(written, grid=grids[0], mates=grids[1:])

    def _encode(self, solution: LatinSolution) -> Sequence[clorm.Predicate]:
        numbers = self.numbers()
        numbers = {typed: numbers[symbol] for typed, symbol in spellings(self.pool).items()}
        found: list[clorm.Predicate] = []
        for square, row, column, symbol in filled_cells(solution.grid, *solution.mates):
            entry = row, column, numbers.get(symbol, 0)
            found.append(atoms.Cell(*entry) if square == 1 else atoms.Mate(square, *entry))
        return found

    def _parse_solution(self, text: str) -> LatinSolution:
        """A typed grid; with mates, one grid after the other and a blank line between."""
        blocks = re.split(r"\n\s*\n", text.strip()) if self.orthogonal > 1 else [text]
        grid, *mates = [list(read_rows(block, self.order).values()) for block in blocks]
        return LatinSolution(grid=grid, mates=mates)

    def _check_atoms(self, found: Sequence[clorm.Predicate], run: Run) -> list[str]:
        only_square = "square 1: " * (self.orthogonal == 1)
        return [problem.removeprefix(only_square) for problem in super()._check_atoms(found, run)]

    def _search(self, run: Run) -> Generator[Solution]:
        return search.solutions(self, run)

    def _count(self, run: Run) -> Count:
        if search.is_worth_a_look(self, run) and search.first_solution(self, run) is None:
            return Count.exactly(0)
        return super()._count(run)

    def _explain(self, run: Run) -> Explanation:
        from pyclingo_glue.kinds.latin.explain import explain

        return explain(self, run)


@lru_cache(maxsize=10_000)
def _entry(atom: Any) -> tuple[int, int, int, int]:
    """Indices from 0, and the symbol. Reading clorm's fields anew is most of listing a solution."""
    square = atom.square if type(atom) is atoms.Mate else 1
    return square - 1, atom.row - 1, atom.column - 1, atom.symbol
