"""`generate latin`."""

from collections.abc import Container, Sequence
from random import Random
from typing import Self

import pydantic
from pydantic import Field

from pyclingo_glue.core.errors import InputError
from pyclingo_glue.core.kind import Recipe
from pyclingo_glue.core.run import Run
from pyclingo_glue.core.schema import Text
from pyclingo_glue.kinds.latin.notation import HOLE, MAX_ORDER
from pyclingo_glue.kinds.latin.puzzle import Latin
from pyclingo_glue.kinds.latin.sampling import Square, balanced_holes, random_square
from pyclingo_glue.kinds.latin.trial import Clue, Trial


class LatinRecipe(Recipe):
    """Cut holes in a near-uniform random Latin square."""

    size: int | None = Field(
        None, ge=1, le=MAX_ORDER, description="The order. Default: the word's length, or 9."
    )
    holes: int | None = Field(
        None, ge=0, description="How many. Default: 1.92 x size^1.55, which is hard from order 30."
    )
    unique: bool = Field(False, description="One solution, and no clue to spare.")
    word: Text | None = Field(None, description="Its letters are the symbols and the last row.")

    @property
    def order(self) -> int:
        return self.size or len(self.word or "") or 9

    @pydantic.model_validator(mode="after")
    def _consistent(self) -> Self:
        word = self.word
        if self.unique and self.holes is not None:
            raise InputError("give --holes or --unique: a unique puzzle has all the holes it can")
        if (self.holes or 0) > self.order**2:
            raise InputError(f"order {self.order} has only {self.order**2} cells for holes")
        if word is not None and not (word.isalpha() and len(set(word.lower())) == len(word)):
            raise InputError(f"the word must be letters that all differ, and {word!r} is not")
        if word and not len(word) == self.order <= MAX_ORDER:
            raise InputError(f"a word of {len(word)} letters does not fit order {self.order}")
        return self

    def make(self, random: Random, run: Run) -> Latin:
        order = self.order
        square = random_square(order, random)
        names = [str(number) for number in range(1, order + 1)]
        if self.word:
            names = [letter for _, letter in sorted(zip(square[-1], self.word, strict=True))]
        if self.unique:
            holes = _spare_cells(self._cut(square, names, ()), random, run, bool(self.word))
        else:
            usual = min(round(1.92 * order**1.55), order**2)
            holes = balanced_holes(square, usual if self.holes is None else self.holes, random)
        return self._cut(square, names, holes)

    def _cut(
        self, square: Square, names: Sequence[str], holes: Container[tuple[int, int]]
    ) -> Latin:
        grid = [
            [HOLE if (r, c) in holes else names[symbol] for c, symbol in enumerate(row)]
            for r, row in enumerate(square)
        ]
        return Latin(
            order=self.order,
            grid=grid,
            symbols=sorted(names) if self.word else None,
            expect={"count": 1} if self.unique else {"status": "solved"},
        )


def _spare_cells(
    full: Latin, random: Random, run: Run, hide_last_row: bool
) -> set[tuple[int, int]]:
    """Drop each clue in turn that the others imply. Fewer clues imply less, so one pass will do."""
    trial, clues = Trial(full, run), list(full.clues())
    random.shuffle(clues)
    if hide_last_row:  # the other rows imply it, so it all goes if it goes first
        clues.sort(key=lambda clue: clue[1] != full.order)
    kept: list[Clue] = []
    spare = set()
    for place, clue in enumerate(clues):
        if trial.conflict([*kept, *clues[place + 1 :]], without=clue) is None:
            kept.append(clue)
        else:
            spare.add((clue[1] - 1, clue[2] - 1))
    return spare
